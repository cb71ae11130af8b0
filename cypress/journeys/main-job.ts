import { chooseAMystic, fill, finishAs, follow, PASSWORD, press, see } from './common-steps';
import type { Journey, Step } from './step';

const openSessionsTab: Step = { do: 'click', role: 'tab', name: 'Game Sessions' };

function signUpAs(name: string): Step[] {
  return [
    { do: 'visit', path: '/' },
    follow('Sign up'),
    see('Build characters, join games and host your own.'),
    fill('Email', `${name}@example.com`),
    fill('Password', PASSWORD),
    fill('Confirm Password', PASSWORD),
    press('Sign up'),
    see(`Welcome, ${name}`),
  ];
}

/** What the site is for, done wholly on its screens. A test pins how many actions it takes. */
export const mainJob: Journey = {
  name: 'two people sign up, one hosts, the other builds a character and joins, and the roster follows',
  steps: (unique) => [
    { do: 'become', person: 'host' },
    ...signUpAs(`host-${unique}`),
    openSessionsTab,
    follow('Create Game Session'),
    fill('Title', `Night of ${unique}`),
    fill('Description', 'Something drags a chain up the hill road.'),
    fill('Date', '2099-03-14'),
    fill('Time', '19:00'),
    press('Create Session'),
    follow(`Night of ${unique}`),
    // This comes first, because the list that is being left also counts seats.
    see('Live'),
    see('0 of 5 seats'),

    { do: 'become', person: 'player' },
    ...signUpAs(`player-${unique}`),
    openSessionsTab,
    follow('Find More Games'),
    fill('Search', unique),
    { do: 'arrive', path: `/sessions/find?q=${unique}` },
    follow(`Night of ${unique}`),
    press('Register'),
    ...chooseAMystic,
    ...finishAs('Moonshine'),
    { do: 'confirm', name: 'Join Session' },
    see('Playing as Moonshine'),

    { do: 'become', person: 'host' },
    see('1 of 5 seats'),
    see('Moonshine'),
  ],
};
