package com.sun.crypto.provider;

/**
 * Compiled code replaces these with the processor's instructions: see compiler/ssa/leaves.def. Each handles whole
 * blocks and updates the mode's state, or does nothing and returns false.
 */
final class AESCrypt_Overlay {
    boolean tryCounterMode(byte[] counter, byte[] in, int inIndex, byte[] out, int outIndex, int size) {
        return false;
    }

    boolean tryChainedEncryption(byte[] chain, byte[] in, int inIndex, byte[] out, int outIndex, int size) {
        return false;
    }

    boolean tryChainedDecryption(byte[] chain, byte[] in, int inIndex, byte[] out, int outIndex, int size) {
        return false;
    }
}
