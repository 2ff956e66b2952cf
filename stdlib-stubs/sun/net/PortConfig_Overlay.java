package sun.net;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The range of ephemeral ports. With -1 the class uses its defaults. */
class PortConfig_Overlay {
    static int getLower0() {
        return bound(0);
    }

    static int getUpper0() {
        return bound(1);
    }

    private static int bound(int index) {
        try {
            String range = Files.readAllLines(Path.of("/proc/sys/net/ipv4/ip_local_port_range")).get(0);
            return Integer.parseInt(range.split("\t")[index]);
        } catch (IOException e) {
            return -1;
        }
    }
}
