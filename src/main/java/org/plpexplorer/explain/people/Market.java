package org.plpexplorer.explain.people;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.NamedOutcome;
import org.plpexplorer.data.Tasks;
import org.plpexplorer.model.Crowd;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.task.Progress;

/** A few products that are on offer together, to see their {@linkplain MarketShare shares}. */
public record Market(Domain domain, List<NamedOutcome> products) {
    /** More would not fit side by side. */
    public static final int MOST = 8;

    private static final int USUAL = 3;

    public Market {
        products = List.copyOf(products);
    }

    /** The one that the user composed if it has the dataset's attributes, and otherwise one to start from. */
    public static Market of(Optional<Market> composed, Dataset dataset) {
        return composed.filter(own -> own.domain.equals(dataset.domain())).orElseGet(() -> suggested(dataset));
    }

    /** The alternatives of a task in the middle of a study, or else the first rows. */
    private static Market suggested(Dataset dataset) {
        Tasks tasks = dataset.given().tasks();
        Domain domain = dataset.domain();
        IntStream rows = tasks.isEmpty()
                ? IntStream.range(0, Math.min(USUAL, dataset.outcomes().size()))
                : Arrays.stream(tasks.rowsOf(tasks.size() / 2));
        List<NamedOutcome> products =
                rows.limit(MOST).mapToObj(row -> NamedOutcome.of(dataset, row)).toList();
        return new Market(
                domain,
                products.size() > 1
                        ? products
                        : Collections.nCopies(2, NamedOutcome.of(domain, domain.typical(new int[domain.size()]))));
    }

    public Market with(int place, NamedOutcome product) {
        List<NamedOutcome> changed = new ArrayList<>(products);
        changed.set(place, product);
        return new Market(domain, changed);
    }

    /** With a copy of the last product. */
    public Market plusOne() {
        return new Market(
                domain,
                Stream.concat(products.stream(), Stream.of(products.get(products.size() - 1)))
                        .toList());
    }

    public Market without(int place) {
        List<NamedOutcome> changed = new ArrayList<>(products);
        changed.remove(place);
        return new Market(domain, changed);
    }

    /**
     * Such as "2. Nabisco": a product's number, and its value in the first attribute that has more than two named
     * values, which is usually its brand.
     */
    public String nameOf(int place) {
        return IntStream.range(0, domain.size())
                .filter(attribute -> !domain.get(attribute).isNumeric()
                        && domain.get(attribute).size() > 2)
                .mapToObj(attribute -> (place + 1) + ". " + brand(place, attribute))
                .findFirst()
                .orElse("Product " + (place + 1));
    }

    /** A second product of one brand is "Nabisco (2)". */
    private String brand(int place, int attribute) {
        String own = products.get(place).cells().get(attribute);
        long earlier = products.stream()
                .limit(place)
                .filter(other -> other.cells().get(attribute).equals(own))
                .count();
        return earlier == 0 ? own : own + " (" + (earlier + 1) + ")";
    }

    public List<MarketShare> shares(Crowd crowd, Progress progress) {
        return MarketShare.of(crowd, outcomes(), progress);
    }

    /** The {@linkplain ShareWarnings warnings} about its products, as one text; empty if there are none. */
    public String guesses(Crowd crowd) {
        return String.join(" ", ShareWarnings.of(crowd, outcomes()));
    }

    public Outcomes outcomes() {
        return Outcomes.of(domain, products.stream().map(NamedOutcome::outcome).toList());
    }
}
