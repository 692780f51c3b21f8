package org.plpexplorer.model.edit;

import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Collapse;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Cpt;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.model.Question;
import org.plpexplorer.model.Scale;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.Validity;

/**
 * Edits to the full form of a tree, each at the end of a path. Only that path is expanded, and a tree that was a chain
 * is one again afterwards if it can be.
 */
public record NodeEdits(Tree tree) {
    /** The attributes in which the outcomes at the end of a path can still differ. */
    public List<Integer> open(Condition path) {
        return IntStream.range(0, tree.domain().size())
                .filter(a -> path.leavesOpen(
                        tree.domain().get(a).isNumeric()
                                ? new Scale(a, true, 0)
                                : tree.domain().question(a)))
                .boxed()
                .toList();
    }

    /** Changes a node's groups, cuts or order. */
    public Edit regroup(String verb, Condition path, Function<GroupEdits, Regrouping> how) {
        Node.Branch node = branchAt(path);
        Regrouping change = how.apply(new GroupEdits(tree.domain(), node.preference(), false));
        return put(
                verb + " " + name(node.question()),
                path,
                branch(change.preference(), group -> node.child(change.sources()[group])));
    }

    /** Turns a leaf into a node. */
    public Edit split(Condition path, LocalPreference preference) {
        if (nodeAt(path) instanceof Node.Branch) {
            throw new BadInputException("Only a leaf can be split.");
        }
        checkOpen(path, preference.question());
        return put("Split on " + name(preference.question()), path, Node.Branch.of(preference));
    }

    /** Puts another question at a node. The subtrees stay, rank by rank, without the nodes that it makes needless. */
    public Edit replace(Condition path, LocalPreference preference) {
        Node.Branch old = branchAt(path);
        checkOpen(path, preference.question());
        if (preference.equals(old.preference())) {
            throw new BadInputException("This node is already on " + name(old.question()) + ".");
        }
        int[] sources = Regrouping.replacing(old.preference(), preference).sources();
        return put(
                "Replace " + name(old.question()) + " with " + name(preference.question()),
                path,
                branch(preference, group -> assuming(old.child(sources[group]), preference.question(), group)));
    }

    private static Node.Branch branch(LocalPreference preference, IntFunction<Node> child) {
        Question question = preference.question();
        return new Node.Branch(
                question,
                preference.order(),
                IntStream.range(0, question.size())
                        .mapToObj(group -> child.apply(group).given(question, group))
                        .toList());
    }

    public Edit prune(Condition path) {
        return put("Prune " + name(branchAt(path).question()), path, Node.LEAF);
    }

    /** Puts a subtree, as {@link Tree#at} gives it, in the place of whatever is at a path. */
    public Edit paste(Condition path, Node subtree) {
        new Tree(tree.domain(), subtree).questions().forEach(question -> checkOpen(path, question));
        return put("Paste", path, subtree);
    }

    /** Gives a question one order wherever it is asked. */
    public Edit applyEverywhere(LocalPreference preference, NodeAddress from) {
        return new Edit(
                "Use one order of " + name(preference.question()) + " everywhere",
                settled(new Tree(tree.domain(), withOrder(tree.root(), preference))),
                from);
    }

    /** Puts a subtree at a path, under the given name. */
    public Edit put(String name, Condition path, Node subtree) {
        nodeAt(path);
        Node below = subtree;
        for (int term = 0; term < path.size(); term++) {
            below = below.given(path.question(term), path.group(term));
        }
        Node root = put(tree.root(), path, 0, below);
        return new Edit(name, settled(Validity.check(new Tree(tree.domain(), root))), new NodeAddress.Reached(path));
    }

    /** An attribute's values or usual ranges, in the order that they have where they are most important, or else as listed. */
    public LocalPreference usual(int attribute) {
        Question question = tree.domain().question(attribute);
        return Collapse.preferences(tree).getOrDefault(question, List.of()).stream()
                .min(Comparator.comparingInt(row -> row.when().size()))
                .map(row -> new LocalPreference(question, row.order()))
                .orElse(LocalPreference.asListed(question));
    }

    /** A subtree for the end of a path, without the nodes whose answer that gives away. */
    public static Node assuming(Node node, Condition path) {
        Node rest = node;
        for (int term = 0; term < path.size(); term++) {
            rest = assuming(rest, path.question(term), path.group(term));
        }
        return rest;
    }

    /** A subtree for the outcomes in one group of a question, without the nodes whose answer that gives away. */
    static Node assuming(Node node, Question question, int group) {
        if (node instanceof Node.Branch branch) {
            int answer = question.implies(group, branch.question());
            return answer == Condition.ANY
                    ? branch.withChildren(child -> assuming(child, question, group))
                    : assuming(branch.child(answer), question, group);
        }
        if (node instanceof Node.Chain chain) {
            return new Node.Chain(chain.question(), chain.table(), assuming(chain.next(), question, group))
                    .given(question, group);
        }
        return node;
    }

    private static Node put(Node node, Condition path, int depth, Node subtree) {
        if (depth == path.size()) {
            return subtree;
        }
        Node.Branch branch = (Node.Branch) node.opened();
        return branch.withChild(path.group(depth), put(branch.child(path.group(depth)), path, depth + 1, subtree));
    }

    private static Node withOrder(Node node, LocalPreference wanted) {
        if (node instanceof Node.Branch branch) {
            return branch.question().equals(wanted.question())
                    ? new Node.Branch(wanted.question(), wanted.order(), branch.children())
                    : branch.withChildren(child -> withOrder(child, wanted));
        }
        if (node instanceof Node.Chain chain) {
            Cpt table = chain.question().equals(wanted.question())
                    ? new Cpt(chain.table().rows().stream()
                            .map(row -> new Cpt.Row(row.when(), wanted.order()))
                            .toList())
                    : chain.table();
            return new Node.Chain(chain.question(), table, withOrder(chain.next(), wanted));
        }
        return node;
    }

    private Tree settled(Tree edited) {
        return tree.root() instanceof Node.Chain ? Collapse.of(edited).orElse(edited) : edited;
    }

    private Node nodeAt(Condition path) {
        return tree.at(path).orElseThrow(() -> new BadInputException("The tree no longer has this node."));
    }

    private Node.Branch branchAt(Condition path) {
        if (nodeAt(path) instanceof Node.Branch branch) {
            return branch;
        }
        throw new BadInputException("This is a leaf: it has no attribute or order.");
    }

    private void checkOpen(Condition path, Question question) {
        if (!path.leavesOpen(question)) {
            throw new BadInputException("The path to here already asks about " + name(question)
                    + ", and this would tell nothing more apart.");
        }
    }

    private String name(Question question) {
        return question.name(tree.domain());
    }
}
