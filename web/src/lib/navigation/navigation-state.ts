/** A screen passes this history state to the character wizard. */
export interface WizardState {
  returnTo?: string;
  message?: string;
}

/** The wizard passes this history state to the screen that it returns to. */
export interface AfterWizardState {
  newCharacterId?: string;
}

/** The session's page takes this history state, from the wizard or from an accepted invitation. */
export interface SessionArrival extends AfterWizardState {
  opensPicker?: boolean;
}
