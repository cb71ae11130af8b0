/** One thing that a user does or sees. Cypress and Playwright each have a driver for these. */
export type Step =
  | { do: 'visit'; path: string }
  /** Sets the scene through the API, sharing the browser's sign-in cookie. */
  | { do: 'graphql'; query: string }
  | { do: 'click'; role: 'button' | 'link' | 'radio' | 'checkbox' | 'tab'; name: string }
  | { do: 'confirm'; name: string }
  | { do: 'fill'; label: string; value: string }
  | { do: 'select'; label: string; option: string }
  | { do: 'reload' }
  | { do: 'see'; text: string }
  | { do: 'arrive'; path: string };

/** Goes on in another person's browser, as they left it. */
export interface ChangeOfPerson {
  do: 'become';
  person: string;
}

export interface Journey {
  name: string;
  /** `unique` differs in every run, so that journeys can share a site. */
  steps: (unique: string) => (Step | ChangeOfPerson)[];
}
