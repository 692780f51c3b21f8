package org.plpexplorer.project;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.analysis.Findings;
import org.plpexplorer.analysis.Provenance;
import org.plpexplorer.model.Model;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.model.Tree;

/**
 * A model in a project. It has the domain of the dataset that it belongs to.
 *
 * @param provenance null unless the model is exactly as it was learned
 * @param pinned the places that relearning keeps
 * @param voters for a forest with one tree for each person, their names; otherwise empty
 */
public record ModelItem(
        int id,
        int datasetId,
        String name,
        Model model,
        @Nullable Provenance provenance,
        Set<NodeAddress> pinned,
        List<String> voters)
        implements Item {
    private static final String EDITED = " (edited)";

    public ModelItem {
        pinned = Set.copyOf(pinned);
        voters = List.copyOf(voters);
    }

    public ModelItem(int id, int datasetId, String name, Model model, @Nullable Provenance provenance) {
        this(id, datasetId, name, model, provenance, Set.of(), List.of());
    }

    @Override
    public String summary() {
        return Findings.size(model);
    }

    @Override
    public ModelItem named(String newName) {
        return new ModelItem(id, datasetId, newName, model, provenance, pinned, voters);
    }

    public ModelItem withPinned(Set<NodeAddress> spots) {
        return new ModelItem(id, datasetId, name, model, provenance, spots, voters);
    }

    /** The same model under other ids. */
    public ModelItem placed(int newId, int newDatasetId) {
        return new ModelItem(newId, newDatasetId, name, model, provenance, pinned, voters);
    }

    /** With another model, to which nothing that was measured or proved at learning applies. */
    public ModelItem edited(Model changed) {
        Set<NodeAddress> surviving = pinned.stream()
                .filter(spot -> changed instanceof Tree tree && holds(tree, spot))
                .collect(Collectors.toSet());
        return new ModelItem(
                id, datasetId, provenance == null ? name : name + EDITED, changed, null, surviving, voters);
    }

    private static boolean holds(Tree tree, NodeAddress spot) {
        return spot instanceof NodeAddress.Reached at
                ? tree.at(at.path()).orElse(Node.LEAF) instanceof Node.Branch
                : tree.table(((NodeAddress.Tabled) spot).attribute()).isPresent();
    }
}
