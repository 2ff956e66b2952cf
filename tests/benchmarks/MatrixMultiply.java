// Dense matrix products on double[][], by dot products and by scaled rows.
// Measures bounds-check removal, loop-invariant row loads and vectorisation.
import java.util.Random;

public class MatrixMultiply {
    private static final int SIZE = 320;
    private static final int PRODUCTS = 4;

    private final Random random;

    MatrixMultiply(long seed) {
        random = new Random(seed);
    }

    private double[][] randomMatrix(int rows, int columns) {
        double[][] matrix = new double[rows][columns];
        for (double[] row : matrix) {
            for (int j = 0; j < row.length; j++) {
                row[j] = random.nextDouble() - 0.5;
            }
        }
        return matrix;
    }

    static double[][] multiplyByDots(double[][] a, double[][] b) {
        double[][] c = new double[a.length][b[0].length];
        for (int i = 0; i < a.length; i++) {
            for (int j = 0; j < b[0].length; j++) {
                double sum = 0;
                for (int k = 0; k < b.length; k++) {
                    sum += a[i][k] * b[k][j];
                }
                c[i][j] = sum;
            }
        }
        return c;
    }

    static double[][] multiplyByRows(double[][] a, double[][] b) {
        int columns = b[0].length;
        double[][] c = new double[a.length][columns];
        for (int i = 0; i < a.length; i++) {
            for (int k = 0; k < b.length; k++) {
                double factor = a[i][k];
                double[] source = b[k];
                double[] target = c[i];
                for (int j = 0; j < columns; j++) {
                    target[j] += factor * source[j];
                }
            }
        }
        return c;
    }

    static double[][] transpose(double[][] matrix) {
        double[][] result = new double[matrix[0].length][matrix.length];
        for (int i = 0; i < matrix.length; i++) {
            for (int j = 0; j < matrix[i].length; j++) {
                result[j][i] = matrix[i][j];
            }
        }
        return result;
    }

    long round() {
        long result = 0;
        for (int i = 0; i < PRODUCTS; i++) {
            double[][] a = randomMatrix(SIZE, SIZE);
            double[][] b = randomMatrix(SIZE, SIZE);
            double[][] product = multiplyByRows(multiplyByRows(transpose(multiplyByDots(a, b)), a), b);
            for (double[] row : product) {
                for (double value : row) {
                    result = result * 31 + Double.doubleToLongBits(value);
                }
            }
        }
        return result;
    }

    public static void main(String[] args) {
        Rounds.run(args, seed -> new MatrixMultiply(seed)::round);
    }
}
