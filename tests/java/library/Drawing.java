//| modes = ["all-interpreted"]
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.image.AffineTransformOp;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import javax.imageio.ImageIO;

/** Draws with the JDK's own libraries. Text is left out, since a machine may have no fonts. */
public class Drawing {
    private static void show(String label, BufferedImage image) {
        int[] pixels = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        System.out.println(label + " " + Arrays.hashCode(pixels));
    }

    public static void main(String[] args) throws Exception {
        BufferedImage image = new BufferedImage(64, 64, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setPaint(new GradientPaint(0, 0, Color.RED, 64, 64, Color.BLUE));
        graphics.fillRect(0, 0, 64, 64);
        graphics.setColor(new Color(0x8000ff00, true));
        graphics.drawLine(0, 5, 60, 33);
        show("plain", image);

        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setStroke(new BasicStroke(3));
        graphics.draw(new Ellipse2D.Double(8, 8, 40, 30));
        System.gc();
        show("smooth", image);

        AffineTransform turn = AffineTransform.getRotateInstance(0.3);
        show("turned", new AffineTransformOp(turn, AffineTransformOp.TYPE_BICUBIC).filter(image, null));

        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ImageIO.write(image, "jpeg", file);
        show("jpeg", ImageIO.read(new ByteArrayInputStream(file.toByteArray())));
    }
}
