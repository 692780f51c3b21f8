package org.plpexplorer.learn;

/** The kind of tree that a learner is to produce. */
public enum Shape {
    COMPACT("compact", "Compact", "A short list of limits, ties and exceptions"),
    UIUP("uiup", "UIUP", "One order of importance, fixed preferences"),
    UICP("uicp", "UICP-1", "One order of importance, preferences may depend on one attribute"),
    CIUP_BFS("ciup-bfs", "CIUP", "Importance may vary, fixed preferences"),
    CIUP_DFS("ciup-dfs", "CIUP depth-first", "Importance may vary, fixed preferences, grown branch by branch"),
    CICP("cicp", "CICP", "Importance and preferences may both vary");

    private final String key;
    private final String code;
    private final String words;

    Shape(String key, String code, String words) {
        this.key = key;
        this.code = code;
        this.words = words;
    }

    /** Its name on the command line and in files. */
    public String key() {
        return key;
    }

    /** Its short name, which for the paper's classes is the paper's. */
    public String code() {
        return code;
    }

    public String words() {
        return words;
    }
}
