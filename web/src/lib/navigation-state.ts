/** What a screen can tell the character wizard as it opens it. */
export interface WizardState {
  returnTo?: string;
  message?: string;
}

/** What the wizard tells the screen that it goes to. */
export interface AfterWizardState {
  newCharacterId?: string;
}
