package com.sun.crypto.provider;

/** Gives many blocks to AES at once. */
abstract class CipherBlockChaining_Overlay extends FeedbackCipher {
    protected byte[] r;

    CipherBlockChaining_Overlay() {
        super(null);
    }

    private native int implEncrypt$original(byte[] in, int inIndex, int size, byte[] out, int outIndex);

    private native int implDecrypt$original(byte[] in, int inIndex, int size, byte[] out, int outIndex);

    private int implEncrypt(byte[] in, int inIndex, int size, byte[] out, int outIndex) {
        int done = 0;
        if ((Object) embeddedCipher instanceof AESCrypt_Overlay aes) {
            // Each block waits for the last, which is slow, so the thread must reach a safepoint now and then.
            int slice = Math.min(size, 1 << 16);
            while (slice > 0 && aes.tryChainedEncryption(r, in, inIndex + done, out, outIndex + done, slice)) {
                done += slice;
                slice = Math.min(slice, size - done);
            }
        }
        return done + implEncrypt$original(in, inIndex + done, size - done, out, outIndex + done);
    }

    private int implDecrypt(byte[] in, int inIndex, int size, byte[] out, int outIndex) {
        if ((Object) embeddedCipher instanceof AESCrypt_Overlay aes
                && aes.tryChainedDecryption(r, in, inIndex, out, outIndex, size)) {
            return size;
        }
        return implDecrypt$original(in, inIndex, size, out, outIndex);
    }
}
