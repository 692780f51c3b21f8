package org.plpexplorer.model.edit;

import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.Validity;

/**
 * One change to a tree.
 *
 * @param name what was done, as it reads after "Undo"
 * @param tree the tree afterwards
 * @param address where to look in it
 */
public record Edit(String name, Tree tree, NodeAddress address) {
    public Edit {
        Validity.check(tree);
    }
}
