/** A screen passes this history state to the character wizard. */
export interface WizardState {
  returnTo?: string;
  message?: string;
}

/** The wizard passes this history state to the screen that it returns to. */
export interface AfterWizardState {
  newCharacterId?: string;
}
