package org.plpexplorer.project;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.plpexplorer.data.CellReader;
import org.plpexplorer.data.NamedOutcome;
import org.plpexplorer.explain.people.Market;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Outcome;

/**
 * The products that the user composed for a dataset. They are cells, like its rows, so that each of its models reads
 * them by its own attributes.
 *
 * @param cells for each product, what it has under each heading
 */
public record Products(List<Map<String, String>> cells) {
    public static final Products NONE = new Products(List.of());

    public Products {
        if (cells.size() == 1 || cells.size() > Market.MOST) {
            throw new BadInputException("There must be from 2 to " + Market.MOST + " products.");
        }
        cells = cells.stream().map(Map::copyOf).toList();
    }

    public static Products of(Market market) {
        List<String> headings = market.domain().names();
        List<Map<String, String>> all = new ArrayList<>();
        for (NamedOutcome product : market.products()) {
            Map<String, String> own = new HashMap<>();
            for (int attribute = 0; attribute < headings.size(); attribute++) {
                own.put(headings.get(attribute), product.cells().get(attribute));
            }
            all.add(own);
        }
        return new Products(all);
    }

    /** As a model reads them, if there are any. An attribute that came later starts at its first value. */
    public Optional<Market> in(Domain domain) {
        return cells.isEmpty()
                ? Optional.empty()
                : Optional.of(new Market(
                        domain, cells.stream().map(own -> read(own, domain)).toList()));
    }

    private static NamedOutcome read(Map<String, String> own, Domain domain) {
        Outcome outcome = domain.typical(new int[domain.size()]);
        Map<Integer, String> found = new HashMap<>();
        new TreeMap<>(own).forEach((heading, cell) -> found.put(domain.find(heading), cell));
        List<String> shown = new ArrayList<>();
        for (int attribute = 0; attribute < domain.size(); attribute++) {
            String cell = found.get(attribute);
            if (cell != null) {
                outcome = CellReader.typed(outcome, domain, attribute, cell)
                        .orElse(outcome.with(attribute, Attribute.UNSEEN));
            }
            shown.add(cell == null ? outcome.label(domain, attribute) : cell);
        }
        return new NamedOutcome(String.join(", ", shown), outcome, "", shown, NamedOutcome.NO_ROW);
    }

    Products renamed(String heading, String name) {
        List<Map<String, String>> all = new ArrayList<>();
        for (Map<String, String> own : cells) {
            Map<String, String> changed = new HashMap<>(own);
            Optional.ofNullable(changed.remove(heading)).ifPresent(cell -> changed.put(name, cell));
            all.add(changed);
        }
        return new Products(all);
    }
}
