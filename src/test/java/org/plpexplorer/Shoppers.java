package org.plpexplorer;

import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.io.read.table.Dialect;
import org.plpexplorer.io.read.table.Input;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.learn.people.CrowdLearner;
import org.plpexplorer.model.Forest;
import org.plpexplorer.task.Progress;

/** Generated choice studies: tasks of three products, and people who choose by given rules. */
public final class Shoppers {
    public static final String HEADINGS = "person,task,brand,price,battery,colour,age,chosen\n";

    /** A product, whose brand and colour are numbered from 0. */
    public record Product(int brand, int price, int battery, int colour) {}

    /** How much somebody likes a product at one moment. */
    public interface Liking {
        double of(Product product, RandomGenerator random);
    }

    public static final Liking BY_PRICE = (p, random) -> -100.0 * p.price + p.battery + random.nextDouble();
    public static final Liking BY_BRAND = (p, random) -> -1e4 * p.brand - p.price + random.nextDouble();
    public static final Liking NEVER_BOLT = (p, random) -> (p.brand == 1 ? -1e4 : 0) + p.battery + random.nextDouble();
    public static final Liking ADDITIVE =
            (p, random) -> 1.2 * p.brand - p.price / 40.0 + p.battery / 6.0 - Math.log(random.nextExponential());
    public static final Liking BLIND = (p, random) -> random.nextDouble();

    private static final List<String> BRANDS = List.of("Acme", "Bolt", "Cora", "Dyna");
    private static final List<String> COLOURS = List.of("red", "white", "black");

    private Shoppers() {}

    /** The rules go round the people, P0 and on. Those who follow the first are younger. */
    public static String table(int people, int tasks, long seed, Liking... rules) {
        SplittableRandom random = new SplittableRandom(seed);
        StringBuilder text = new StringBuilder(HEADINGS);
        for (int person = 0; person < people; person++) {
            Liking rule = rules[person % rules.length];
            int age = random.nextInt(20, 50) + (person % rules.length == 0 ? 0 : 20);
            for (int task = 1; task <= tasks; task++) {
                List<Product> shown = Stream.generate(() -> new Product(
                                random.nextInt(4),
                                100 + 10 * random.nextInt(16),
                                10 + 5 * random.nextInt(5),
                                random.nextInt(3)))
                        .limit(3)
                        .toList();
                List<Double> likings =
                        shown.stream().map(product -> rule.of(product, random)).toList();
                for (int i = 0; i < shown.size(); i++) {
                    Product p = shown.get(i);
                    text.append("P" + person + "," + task + "," + BRANDS.get(p.brand) + "," + p.price + "," + p.battery
                                    + "," + COLOURS.get(p.colour) + "," + age)
                            .append(i == likings.indexOf(Collections.max(likings)) ? ",1\n" : ",0\n");
                }
            }
        }
        return text.toString();
    }

    public static Dataset study(String table) {
        return Draft.of(Sheet.read(Input.of("Shoppers", table), Dialect.GUESS, Progress.NONE))
                .recognised(Progress.NONE)
                .build(Progress.NONE)
                .dataset();
    }

    public static Forest learn(Dataset study) {
        return CrowdLearner.learn(study.people(), study.pins(), CrowdLearner.AUTO, 1, Progress.NONE);
    }
}
