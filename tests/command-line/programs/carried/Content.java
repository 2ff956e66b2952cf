import java.nio.file.Files;
import java.nio.file.Path;

public class Content {
    public static void main(String[] args) throws Exception {
        System.out.println(Files.writeString(Path.of("a.txt"), "text").toUri().toURL().getContent().getClass());
        System.out.println(Content.class.getResource("/java/sql/Date.class"));
    }
}
