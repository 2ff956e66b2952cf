package com.sun.crypto.provider;

/** Gives the whole blocks to AES at once. GCM counts with this class too. */
abstract class CounterMode_Overlay extends FeedbackCipher {
    byte[] counter;
    private int used;

    CounterMode_Overlay() {
        super(null);
    }

    private native int implCrypt$original(byte[] in, int inIndex, int size, byte[] out, int outIndex);

    private int implCrypt(byte[] in, int inIndex, int size, byte[] out, int outIndex) {
        int done = Math.min(size, blockSize - used);
        implCrypt$original(in, inIndex, done, out, outIndex);
        int whole = (size - done) & -AESConstants.AES_BLOCK_SIZE;
        if (whole > 0 && (Object) embeddedCipher instanceof AESCrypt_Overlay aes
                && aes.tryCounterMode(counter, in, inIndex + done, out, outIndex + done, whole)) {
            done += whole;
        }
        return done + implCrypt$original(in, inIndex + done, size - done, out, outIndex + done);
    }
}
