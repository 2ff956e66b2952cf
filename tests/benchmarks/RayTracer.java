// Renders spheres on a floor, with shadows and reflections, using small immutable vectors.
// Measures inlining and escape analysis.
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

public class RayTracer {
    private static final int WIDTH = 640;
    private static final int HEIGHT = 400;
    private static final double EPSILON = 1e-6;
    private static final Vector SKY = new Vector(0.3, 0.5, 0.8);

    record Vector(double x, double y, double z) {
        Vector plus(Vector other) {
            return new Vector(x + other.x, y + other.y, z + other.z);
        }

        Vector minus(Vector other) {
            return new Vector(x - other.x, y - other.y, z - other.z);
        }

        Vector times(double factor) {
            return new Vector(x * factor, y * factor, z * factor);
        }

        double dot(Vector other) {
            return x * other.x + y * other.y + z * other.z;
        }

        Vector normalized() {
            return times(1 / Math.sqrt(dot(this)));
        }
    }

    record Ray(Vector origin, Vector direction) {
        Vector at(double distance) {
            return origin.plus(direction.times(distance));
        }
    }

    record Hit(Shape shape, double distance) {}

    interface Shape {
        Hit intersect(Ray ray);

        Vector normalAt(Vector point);

        Vector colorAt(Vector point);
    }

    record Sphere(Vector center, double radius, Vector color) implements Shape {
        @Override
        public Hit intersect(Ray ray) {
            Vector offset = center.minus(ray.origin());
            double along = offset.dot(ray.direction());
            double discriminant = radius * radius - offset.dot(offset) + along * along;
            if (discriminant < 0) {
                return null;
            }
            double distance = along - Math.sqrt(discriminant);
            return distance > EPSILON ? new Hit(this, distance) : null;
        }

        @Override
        public Vector normalAt(Vector point) {
            return point.minus(center).normalized();
        }

        @Override
        public Vector colorAt(Vector point) {
            return color;
        }
    }

    record Plane(Vector origin, Vector normal) implements Shape {
        @Override
        public Hit intersect(Ray ray) {
            double slope = normal.dot(ray.direction());
            if (slope >= 0) {
                return null;
            }
            double distance = origin.minus(ray.origin()).dot(normal) / slope;
            return distance > EPSILON ? new Hit(this, distance) : null;
        }

        @Override
        public Vector normalAt(Vector point) {
            return normal;
        }

        @Override
        public Vector colorAt(Vector point) {
            boolean light = ((long) (Math.floor(point.x()) + Math.floor(point.z())) & 1) == 0;
            return light ? new Vector(0.9, 0.9, 0.9) : new Vector(0.1, 0.1, 0.1);
        }
    }

    private final Random random;
    private final List<Shape> shapes = new ArrayList<>();
    private final List<Vector> lights = List.of(new Vector(-8, 10, 0), new Vector(6, 8, -2));

    RayTracer(long seed) {
        random = new Random(seed);
        shapes.add(new Plane(new Vector(0, 0, 0), new Vector(0, 1, 0)));
        for (int i = 0; i < 24; i++) {
            double radius = 0.5 + 0.4 * random.nextDouble();
            Vector center = new Vector(i % 6 * 2 - 5.5, radius, i / 6 * 2 + 4).plus(randomVector());
            shapes.add(new Sphere(center, radius, randomVector()));
        }
    }

    private Vector randomVector() {
        return new Vector(random.nextDouble(), random.nextDouble(), random.nextDouble());
    }

    private Hit nearest(Ray ray) {
        Hit best = null;
        for (Shape shape : shapes) {
            Hit hit = shape.intersect(ray);
            if (hit != null && (best == null || hit.distance() < best.distance())) {
                best = hit;
            }
        }
        return best;
    }

    private Vector trace(Ray ray, int bounces) {
        Hit hit = nearest(ray);
        if (hit == null) {
            return SKY;
        }
        Vector point = ray.at(hit.distance());
        Vector normal = hit.shape().normalAt(point);
        Vector surface = hit.shape().colorAt(point);
        Vector color = surface.times(0.1);
        for (Vector light : lights) {
            Vector toLight = light.minus(point).normalized();
            double facing = normal.dot(toLight);
            if (facing > 0 && nearest(new Ray(point, toLight)) == null) {
                color = color.plus(surface.times(facing * 0.4));
            }
        }
        if (bounces > 0) {
            Vector reflected = ray.direction().minus(normal.times(2 * normal.dot(ray.direction())));
            color = color.plus(trace(new Ray(point, reflected), bounces - 1).times(0.3));
        }
        return color;
    }

    private static int channel(double value) {
        return (int) (Math.min(1, value) * 255);
    }

    long round() {
        Vector eye = new Vector(0, 3, -2).plus(randomVector().times(0.1));
        long result = 0;
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                Vector direction = new Vector((x - WIDTH / 2.0) / HEIGHT, 0.25 - (double) y / HEIGHT, 1);
                Vector color = trace(new Ray(eye, direction.normalized()), 4);
                result = result * 31 + (channel(color.x()) << 16 | channel(color.y()) << 8 | channel(color.z()));
            }
        }
        return result;
    }

    public static void main(String[] args) {
        Rounds.run(args, seed -> new RayTracer(seed)::round);
    }
}
