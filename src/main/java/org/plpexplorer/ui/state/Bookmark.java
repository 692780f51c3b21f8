package org.plpexplorer.ui.state;

import java.util.Optional;
import org.plpexplorer.project.Item;
import org.plpexplorer.project.Project;

/** Where the user is in a project: a page, and the id of the item that is chosen. */
public record Bookmark(Page page, int itemId) {
    /** Where a project opens that this user has not had open before: on its last item. */
    public static Bookmark startOf(Project project) {
        Optional<Item> item = Focus.on(project, 0, Focus.NO_MEMBER, null).item();
        return new Bookmark(
                item.map(Page::of).orElse(Page.DATA), item.map(Item::id).orElse(0));
    }
}
