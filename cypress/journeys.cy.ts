import '@testing-library/cypress/add-commands';
import { journeys } from './journeys/journeys';
import type { Step } from './journeys/step';

function perform(step: Step): unknown {
  switch (step.do) {
    case 'visit':
      return cy.visit(step.path);
    case 'graphql':
      return cy
        .request('POST', '/graphql', { query: step.query })
        .its('body')
        .should('not.have.property', 'errors');
    case 'click':
      return cy.findByRole(step.role, { name: step.name }).should('not.be.disabled').click();
    case 'confirm':
      return cy
        .findByRole('dialog')
        .findByRole('button', { name: step.name })
        .should('be.enabled')
        .click();
    case 'fill':
      cy.findByLabelText(step.label).clear();
      return cy.findByLabelText(step.label).type(step.value);
    case 'select':
      return cy.findByLabelText(step.label).select(step.option);
    case 'reload':
      return cy.reload();
    case 'see':
      return cy.findByText(step.text).should('be.visible');
    case 'arrive':
      return cy
        .location()
        .should(({ pathname, search }) => expect(pathname + search).to.equal(step.path));
  }
}

interface Browser {
  url: string;
  cookies: Cypress.Cookie[];
}

/** Cypress has one browser, so people take turns in it, and coming back loads the page again. */
function changePerson(people: Map<string, Browser>, from: string | undefined, to: string): void {
  if (from) {
    cy.url().then((url) =>
      cy.getCookies().then((cookies) => void people.set(from, { url, cookies })),
    );
  }
  cy.clearCookies();
  cy.then(() => {
    const browser = people.get(to);
    if (!browser) return;
    for (const { name, value } of browser.cookies) cy.setCookie(name, value);
    cy.visit(browser.url);
  });
}

for (const { name, steps } of journeys) {
  it(name, () => {
    const people = new Map<string, Browser>();
    let current: string | undefined;
    for (const step of steps(`u${Date.now().toString(36)}`)) {
      if (step.do === 'become') {
        changePerson(people, current, step.person);
        current = step.person;
      } else {
        perform(step);
      }
    }
  });
}
