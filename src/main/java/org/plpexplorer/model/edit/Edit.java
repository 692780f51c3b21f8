package org.plpexplorer.model.edit;

import org.plpexplorer.model.Spot;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.Validity;

/**
 * One change to a tree.
 *
 * @param name what was done, as it reads after "Undo"
 * @param tree the tree afterwards
 * @param spot where to look in it
 */
public record Edit(String name, Tree tree, Spot spot) {
    public Edit {
        Validity.check(tree);
    }
}
