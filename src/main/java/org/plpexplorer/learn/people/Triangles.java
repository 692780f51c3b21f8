package org.plpexplorer.learn.people;

/** Small symmetric and lower triangular matrices, of which only the lower half is kept. */
final class Triangles {
    private Triangles() {}

    static double[][] diagonal(int size, double value) {
        double[][] matrix = new double[size][];
        for (int i = 0; i < size; i++) {
            matrix[i] = new double[i + 1];
            matrix[i][i] = value;
        }
        return matrix;
    }

    /** Adds a multiple of a vector's outer product with itself. */
    static void addSquare(double[][] matrix, double[] vector, double times) {
        for (int i = 0; i < vector.length; i++) {
            double factor = times * vector[i];
            double[] row = matrix[i];
            for (int j = 0; factor != 0 && j <= i; j++) {
                row[j] += factor * vector[j];
            }
        }
    }

    /** The Cholesky factor of a positive definite matrix. */
    static double[][] root(double[][] matrix) {
        double[][] root = diagonal(matrix.length, 0);
        for (int i = 0; i < matrix.length; i++) {
            for (int j = 0; j <= i; j++) {
                double rest = matrix[i][j] - dot(root[i], root[j], j);
                root[i][j] = i == j ? Math.sqrt(rest) : rest / root[j][j];
            }
        }
        return root;
    }

    /** The vector that a triangle takes to the given one. */
    static double[] solve(double[][] lower, double[] given) {
        double[] found = new double[given.length];
        for (int i = 0; i < given.length; i++) {
            found[i] = (given[i] - dot(lower[i], found, i)) / lower[i][i];
        }
        return found;
    }

    /** The same for its transpose, of which a shorter vector takes the upper left corner. */
    static double[] solveTransposed(double[][] lower, double[] given) {
        double[] found = given.clone();
        for (int i = found.length - 1; i >= 0; i--) {
            found[i] /= lower[i][i];
            for (int j = 0; j < i; j++) {
                found[j] -= lower[i][j] * found[i];
            }
        }
        return found;
    }

    /** Adds a multiple of one vector to another. */
    static void add(double[] sum, double[] more, double times) {
        for (int i = 0; i < sum.length; i++) {
            sum[i] += times * more[i];
        }
    }

    static double dot(double[] one, double[] other, int length) {
        double sum = 0;
        for (int i = 0; i < length; i++) {
            sum += one[i] * other[i];
        }
        return sum;
    }
}
