// Child processes: streams, environment, failures, handles and descriptors. One of them ends this process by a signal.
//| status = 143
//| modes = ["optimized", "stress"]
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.CountDownLatch;
import sun.misc.Signal;

public class ChildProcesses {
    static void report(ProcessBuilder builder, String input) throws InterruptedException {
        try {
            Process process = builder.start();
            process.getOutputStream().write(input.getBytes());
            process.getOutputStream().close();
            System.out.println(new String(process.getInputStream().readAllBytes()).lines().toList() + " "
                    + new String(process.getErrorStream().readAllBytes()).lines().toList() + " " + process.waitFor());
        } catch (IOException e) {
            System.out.println(e.getMessage());
        }
    }

    static ProcessBuilder shell(String command) {
        return new ProcessBuilder("sh", "-c", command);
    }

    static void streams() throws Exception {
        report(shell("cat; echo error >&2; exit 3"), "input");
        report(shell("echo out; echo error >&2").redirectErrorStream(true), "");
        report(shell("kill -PIPE $$"), "");
        report(shell("pwd").directory(new File("/")), "");
        report(new ProcessBuilder("printf", "<%s>", "", "two words"), "");
        report(new ProcessBuilder("no such program"), "");
        report(shell("true").directory(new File("no such folder")), "");
        ProcessBuilder bare = new ProcessBuilder("env");
        bare.environment().clear();
        report(bare, "");
        bare.environment().put("ONLY", "a=b");
        report(bare, "");

        File script = new File("script");
        report(shell("echo 'echo script got $1'").redirectOutput(script), "");
        report(new ProcessBuilder("./script", "this"), "");
        script.setExecutable(true);
        report(new ProcessBuilder("./script", "this"), "");
        try (var open = Files.newInputStream(Path.of("script"))) {
            report(shell("ls /proc/$$/fd"), "");
        }
        script.delete();
    }

    static void handles() throws Exception {
        Process process = new ProcessBuilder("cat", "-u", "-").start();
        process.getOutputStream().write('x');
        process.getOutputStream().flush();
        process.getInputStream().read();
        ProcessHandle.Info info = process.info();
        System.out.println(Path.of(info.command().get()).getFileName() + " " + Arrays.toString(info.arguments().get()) + " "
                + info.commandLine().get().endsWith("cat -u -") + " " + info.startInstant().isPresent() + " "
                + process.toHandle().parent().get().equals(ProcessHandle.current()) + " "
                + ProcessHandle.current().children().anyMatch(process.toHandle()::equals));
        process.toHandle().destroyForcibly();
        System.out.println(process.onExit().get().exitValue() + " " + process.toHandle().isAlive());
    }

    static void signals() throws Exception {
        CountDownLatch handled = new CountDownLatch(1);
        Signal.handle(new Signal("USR1"), signal -> {
            System.out.println(Thread.currentThread().getName());
            handled.countDown();
        });
        Signal.raise(new Signal("USR1"));
        handled.await();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("the hook ran")));
        shell("kill -TERM " + ProcessHandle.current().pid()).start();
        Thread.sleep(Long.MAX_VALUE);
    }

    public static void main(String[] args) throws Exception {
        streams();
        handles();
        signals();
    }
}
