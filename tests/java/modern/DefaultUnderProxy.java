// Virtual threads give up their one carrier under InvocationHandler.invokeDefault, and get each kind of result.
//| release = 21
//| options = ["-Djdk.virtualThreadScheduler.parallelism=1", "-Djdk.virtualThreadScheduler.maxPoolSize=1"]
//| modes = ["all-interpreted"]
//| timeout = 60
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.concurrent.SynchronousQueue;

public class DefaultUnderProxy {
    public interface Channel {
        default void send(SynchronousQueue<String> queue, String text) throws InterruptedException {
            queue.put(text);
        }

        default String text(SynchronousQueue<String> queue) throws InterruptedException {
            return queue.take();
        }

        default float number(SynchronousQueue<String> queue) throws InterruptedException {
            return Float.parseFloat(queue.take());
        }
    }

    interface Body {
        void run() throws InterruptedException;
    }

    static Thread start(Body body) {
        return Thread.startVirtualThread(() -> {
            try {
                body.run();
            } catch (InterruptedException | NumberFormatException e) {
                System.out.println(e);
            }
        });
    }

    public static void main(String[] arguments) throws InterruptedException {
        Channel channel = (Channel) Proxy.newProxyInstance(Channel.class.getClassLoader(),
                new Class<?>[] {Channel.class}, (self, method, given) -> InvocationHandler.invokeDefault(self, method, given));
        SynchronousQueue<String> queue = new SynchronousQueue<>();
        start(() -> {
            for (String text : new String[] {"first", "-2.5", "third"}) {
                channel.send(queue, text);
            }
        });
        start(() -> {
            System.out.println(channel.text(queue) + " " + channel.number(queue));
            channel.number(queue);
        }).join();
    }
}
