// Drives the first UART of Arm's MPS2 board, which QEMU emulates: it answers each line in capitals, until an empty one.
//
//     jvmc --target=thumbv7m-none-eabi -Os --flash=0x0:256K --ram=0x20000000:32K Uart.java -o uart.elf
//     qemu-system-arm -M mps2-an385 -display none -serial stdio -semihosting -kernel uart.elf
import java.io.OutputStream;
import java.io.PrintStream;
import jvmc.firmware.Registers;

public class Uart extends OutputStream {
    private static final int UART0 = 0x4000_4000;
    private static final int CLOCK_HERTZ = 25_000_000;

    private static final int DATA = 0x00;
    private static final int STATE = 0x04;
    private static final int CONTROL = 0x08;
    private static final int BAUD_DIVIDER = 0x10;

    // These bits mean "buffer full" in STATE, and "enabled" in CONTROL.
    private static final int TRANSMITTER = 1;
    private static final int RECEIVER = 2;

    private final int base;

    Uart(int base, int baud) {
        this.base = base;
        Registers.write32(base + BAUD_DIVIDER, CLOCK_HERTZ / baud);
        Registers.write32(base + CONTROL, TRANSMITTER | RECEIVER);
    }

    private boolean isFull(int buffer) {
        return (Registers.read32(base + STATE) & buffer) != 0;
    }

    @Override
    public void write(int octet) {
        while (isFull(TRANSMITTER)) {
            Thread.onSpinWait();
        }
        Registers.write32(base + DATA, octet & 0xff);
    }

    char read() {
        while (!isFull(RECEIVER)) {
            Thread.onSpinWait();
        }
        return (char) Registers.read32(base + DATA);
    }

    String readLineInCapitals() {
        StringBuilder line = new StringBuilder();
        for (char letter = read(); letter != '\n' && letter != '\r'; letter = read()) {
            line.append(letter >= 'a' && letter <= 'z' ? (char) (letter - 'a' + 'A') : letter);
        }
        return line.toString();
    }

    public static void main(String[] args) {
        Uart uart = new Uart(UART0, 115_200);
        System.setOut(new PrintStream(uart));
        System.out.println("Type a line:");
        int count = 0;
        for (String line = uart.readLineInCapitals(); !line.isEmpty(); line = uart.readLineInCapitals()) {
            System.out.println(++count + ": " + line);
        }
    }
}
