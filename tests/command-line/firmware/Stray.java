// Does what the property `do` says: a write to that address, or else a throw.
import jvmc.firmware.Registers;

public class Stray {
    static void fail() {
        throw new IllegalStateException("no answer");
    }

    public static void main(String[] args) {
        String action = System.getProperty("do");
        if (action.equals("throw")) {
            fail();
        }
        int address = 0;
        for (int i = 0; i < action.length(); i++) {
            address = address * 16 + "0123456789abcdef".indexOf(action.charAt(i));
        }
        Registers.write8(address, 0x180);
        System.out.println(Registers.read8(address));
    }
}
