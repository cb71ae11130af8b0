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

for (const { name, steps } of journeys) {
  it(name, () => {
    for (const step of steps(`u${Date.now().toString(36)}`)) perform(step);
  });
}
