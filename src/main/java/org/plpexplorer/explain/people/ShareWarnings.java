package org.plpexplorer.explain.people;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Axis;
import org.plpexplorer.model.Crowd;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Quantity;
import org.plpexplorer.table.Words;

/** Why the shares of some products may mislead. */
public final class ShareWarnings {
    private ShareWarnings() {}

    /** A sentence for each attribute in which a product is beyond the numbers seen, or in a wide gap between them, and one if products are the same. */
    public static List<String> of(Crowd crowd, Outcomes products) {
        boolean twins = IntStream.range(0, products.size())
                        .mapToObj(products::get)
                        .distinct()
                        .count()
                < products.size();
        return Stream.concat(
                        crowd.axes().stream()
                                .filter(axis -> !axis.knots().isEmpty())
                                .flatMap(axis -> of(axis, products).stream()),
                        Stream.of(
                                        "Some products are the same, and the model gives them more together than one would get.")
                                .filter(any -> twins))
                .toList();
    }

    private static Optional<String> of(Axis axis, Outcomes products) {
        Attribute attribute = products.domain().get(axis.attribute());
        Quantity quantity = attribute.numbers();
        double[] asked = products.copyOfNumbers(axis.attribute());
        double least = axis.knots().get(0);
        double most = axis.knots().get(axis.knots().size() - 1);
        List<Double> levels = quantity.levels();
        // A gap is wide if it covers over half of the range. The extra 0.001 lets three evenly spaced levels pass.
        boolean inGap = IntStream.range(1, levels.size())
                .filter(i -> levels.get(i) - levels.get(i - 1) > 0.501 * (most - least))
                .anyMatch(i ->
                        Arrays.stream(asked).anyMatch(number -> number > levels.get(i - 1) && number < levels.get(i)));
        if (inGap) {
            return Optional.of("People saw %s only at %s, so at other numbers the shares are a guess."
                    .formatted(
                            attribute.name(),
                            Words.list(levels.stream().map(quantity::show).toList())));
        }
        return Arrays.stream(asked).anyMatch(number -> number < least || number > most)
                ? Optional.of("People saw %s only from %s to %s, so beyond that the shares are a guess."
                        .formatted(attribute.name(), quantity.show(least), quantity.show(most)))
                : Optional.empty();
    }
}
