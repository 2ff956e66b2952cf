// One pattern parses the pause lines that java logs and those that we do.
//| options = ["-Xmx64m", "-Xmn4m", "-Xlog:gc:gc.log"]
//| modes = ["optimized"]
import java.io.BufferedReader;
import java.io.FileReader;
import java.io.IOException;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

public class GcLog {
    static final Pattern PAUSE = Pattern.compile("\\[\\d+\\.\\d{3}s\\]\\[info\\]\\[gc\\] GC\\((\\d+)\\) "
            + "Pause (\\w+)(?: \\(.+\\))? (\\d+)M->(\\d+)M\\((\\d+)M\\) \\d+\\.\\d{3}ms");
    static volatile Object sink;

    public static void main(String[] args) throws IOException {
        for (int i = 0; i < 4000; i++) {
            sink = new byte[4000];
        }
        System.gc();
        Set<String> kinds = new TreeSet<>();
        int count = 0;
        try (BufferedReader log = new BufferedReader(new FileReader("gc.log"))) {
            System.out.println("names the collector: " + log.readLine().contains("[info][gc] Using "));
            for (String line; (line = log.readLine()) != null; count++) {
                Matcher pause = PAUSE.matcher(line);
                if (!pause.matches() || Integer.parseInt(pause.group(1)) != count
                        || Integer.parseInt(pause.group(4)) > Integer.parseInt(pause.group(5))) {
                    System.out.println("wrong: " + line);
                } else if (line.contains("(System.gc())")) {
                    kinds.add(pause.group(2));
                }
            }
        }
        System.out.println("several pauses: " + (count > 1) + ", requested: " + kinds);
    }
}
