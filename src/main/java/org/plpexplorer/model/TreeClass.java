package org.plpexplorer.model;

import java.util.Optional;
import java.util.Set;

/**
 * The narrowest of the paper's classes that holds a tree, however it is stored.
 *
 * @param parents for UICP, the most parents of any table in the collapsed form; a missing row counts as depending
 */
public record TreeClass(Kind kind, int parents) {
    /** Unconditional or conditional importance, with unconditional or conditional preferences. */
    public enum Kind {
        UIUP("One order of importance, fixed preferences"),
        UICP("One order of importance, conditional preferences"),
        CIUP("Conditional importance, fixed preferences"),
        CICP("Conditional importance and preferences"),

        /** None of the paper's: values tie, a number decides as a number, or an attribute returns. */
        GENERAL("Priorities with ties, limits or plain numbers");

        private final String words;

        Kind(String words) {
            this.words = words;
        }
    }

    public static TreeClass of(Tree tree) {
        Set<Question> questions = tree.questions();
        if (questions.stream().mapToInt(Question::attribute).distinct().count() < questions.size()
                || !questions.stream()
                        .allMatch(question -> question instanceof Groups groups && groups.isPlain(tree.domain()))) {
            return new TreeClass(Kind.GENERAL, 0);
        }
        Optional<Tree> collapsed = Collapse.of(tree);
        if (collapsed.isPresent()) {
            int parents = Node.Chain.linksFrom(collapsed.get().root()).stream()
                    .mapToInt(link -> link.table().parents().size())
                    .max()
                    .orElse(0);
            return new TreeClass(parents == 0 ? Kind.UIUP : Kind.UICP, parents);
        }
        boolean fixed = Collapse.preferences(tree).values().stream()
                .allMatch(rows -> rows.stream()
                        .allMatch(row -> row.order().equals(rows.get(0).order())));
        return new TreeClass(fixed ? Kind.CIUP : Kind.CICP, 0);
    }

    /** The paper's name, such as "UICP-1". */
    public String code() {
        return kind == Kind.UICP ? "UICP-" + parents : kind == Kind.GENERAL ? "PLP-tree" : kind.name();
    }

    /** Plain words, with the paper's name beside them. */
    public String describe() {
        return kind == Kind.GENERAL ? kind.words : kind.words + " (" + code() + ")";
    }
}
