package jdk.internal.jrtfs;

import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jdk.internal.jimage.ImageReader.Node;
import jdk.internal.jvmc.Embedded;

/** The jrt: file system over the archive. A module's nodes are made when it is first looked into. */
final class EmbeddedImage extends SystemImage {
    private final BasicFileAttributes times = Files.readAttributes(Path.of("/proc/self/exe"), BasicFileAttributes.class);
    private final Map<String, Node> nodes = new HashMap<>();
    private final Map<String, Folder> modules = new HashMap<>();
    private final Folder packages;

    private class Folder extends Node {
        private final List<Node> children = new ArrayList<>();
        private Runnable filler;

        Folder(String name) {
            super(name, times);
        }

        @Override
        public boolean isDirectory() {
            return true;
        }

        @Override
        public List<Node> getChildren() {
            synchronized (EmbeddedImage.this) {
                Runnable pending = filler;
                filler = null;
                if (pending != null) {
                    pending.run();
                }
                return children;
            }
        }
    }

    private class Link extends Node {
        private final Node target;

        Link(String name, Node target) {
            super(name, times);
            this.target = target;
        }

        @Override
        public boolean isLink() {
            return true;
        }

        @Override
        public Node resolveLink(boolean recursive) {
            return target;
        }
    }

    private class Resource extends Node {
        private final String module;
        private final String name;

        Resource(String module, String name) {
            super("/modules/" + module + "/" + name, times);
            this.module = module;
            this.name = name;
        }

        @Override
        public boolean isResource() {
            return true;
        }

        @Override
        public long size() {
            return Embedded.readResource(module, name).length;
        }

        @Override
        public String extension() {
            int dot = name.lastIndexOf('.');
            return dot > name.lastIndexOf('/') ? name.substring(dot + 1) : "";
        }
    }

    EmbeddedImage() throws IOException {
        nodes.put("/", new Folder("/"));
        for (ModuleReference reference : ModuleFinder.ofSystem().findAll()) {
            String name = reference.descriptor().name();
            Folder module = folder("/modules/" + name);
            module.filler = () -> addResources(name);
            modules.put(name, module);
        }
        packages = folder("/packages");
        packages.filler = () -> modules.forEach((name, module) -> addPackages(name, module, module));
    }

    private <T extends Node> T add(T node) {
        String name = node.getName();
        nodes.put(name, node);
        folder(name.substring(0, Math.max(1, name.lastIndexOf('/')))).children.add(node);
        return node;
    }

    private Folder folder(String name) {
        return nodes.get(name) instanceof Folder known ? known : add(new Folder(name));
    }

    private void addResources(String module) {
        for (String name : Embedded.listResources(module)) {
            add(new Resource(module, name));
        }
    }

    // Every folder of a module counts as a package here, even one that holds only folders.
    private void addPackages(String moduleName, Folder module, Node parent) {
        for (Node child : parent.getChildren()) {
            String path = child.getName().substring(module.getName().length() + 1);
            if (child.isDirectory() && !path.equals("META-INF")) {
                add(new Link("/packages/" + path.replace('/', '.') + "/" + moduleName, module));
                addPackages(moduleName, module, child);
            }
        }
    }

    @Override
    synchronized Node findNode(String path) {
        String[] parts = path.split("/", 4);
        if (parts.length > 2 && parts[1].equals("packages")) {
            packages.getChildren();
        } else if (parts.length > 3 && modules.containsKey(parts[2])) {
            modules.get(parts[2]).getChildren();
        }
        return nodes.get(path);
    }

    @Override
    byte[] getResource(Node node) throws IOException {
        if (node instanceof Resource resource) {
            return Embedded.readResource(resource.module, resource.name);
        }
        throw new IOException(node + " is not a file");
    }

    @Override
    void close() {}
}
