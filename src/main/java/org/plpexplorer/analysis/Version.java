package org.plpexplorer.analysis;

import java.util.ResourceBundle;

/** The version of this program. */
public final class Version {
    public static final String NUMBER =
            ResourceBundle.getBundle("org.plpexplorer.build").getString("version");

    private Version() {}
}
