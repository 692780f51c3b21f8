package org.plpexplorer.experiment.paper;

/** The paper's twelve datasets, by the paper's abbreviations. */
public enum PaperData {
    BCW("BreastCancerWisconsinDownsampled"),
    CE("CarEvaluation"),
    CA("CreditApprovalDownsampledFurther"),
    GC("GermanCreditDownsampledFurther"),
    IN("IonosphereDownsampledFurther"),
    MM("MammographicMassDownsampled"),
    MS("MushroomDownsampled"),
    NS("NurseryDownsampledFurther"),
    SH("SpectHeartDownsampledFurther"),
    TTT("TicTacToe"),
    VH("VehicleDownsampledFurther"),
    WN("WineDownsampled");

    private final String folder;

    PaperData(String folder) {
        this.folder = folder;
    }

    /** Its folder in the authors' repository. */
    public String folder() {
        return folder;
    }

    /** Figure 4 shows these four. Figure 5 is drawn for the same. */
    boolean inFigures() {
        return this == CE || this == IN || this == MS || this == WN;
    }
}
