import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import jdk.internal.org.objectweb.asm.ClassReader;
import jdk.internal.org.objectweb.asm.ClassVisitor;
import jdk.internal.org.objectweb.asm.ClassWriter;
import jdk.internal.org.objectweb.asm.Label;
import jdk.internal.org.objectweb.asm.MethodVisitor;
import jdk.internal.org.objectweb.asm.Opcodes;

/** Turns the calls of Parts.jump and Parts.land in class files into branches, so that a loop can have two entries. */
public class Jumps extends MethodVisitor {
    final Map<String, Label> labels = new HashMap<>();
    String named;

    Jumps(MethodVisitor next) {
        super(Opcodes.ASM8, next);
    }

    @Override
    public void visitLdcInsn(Object value) {
        if (value instanceof String name && name.matches("v\\d+")) {
            named = name;
        } else {
            super.visitLdcInsn(value);
        }
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
        switch (name) {
            case "jump" -> visitJumpInsn(Opcodes.IFNE, labels.computeIfAbsent(named, key -> new Label()));
            case "land" -> visitLabel(labels.remove(named));
            default -> super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
        }
    }

    public static void main(String[] files) throws IOException {
        for (String file : files) {
            // As a subclass it finds the program's classes, whose common superclasses its frames need.
            ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES) {};
            new ClassReader(Files.readAllBytes(Path.of(file))).accept(new ClassVisitor(Opcodes.ASM8, writer) {
                @Override
                public MethodVisitor visitMethod(int access, String name, String type, String signature, String[] thrown) {
                    return new Jumps(super.visitMethod(access, name, type, signature, thrown));
                }
            }, ClassReader.SKIP_FRAMES);
            Files.write(Path.of(file), writer.toByteArray());
        }
    }
}
