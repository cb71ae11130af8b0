import {
  chooseAMystic,
  fill,
  finishAs,
  follow,
  PASSWORD,
  press,
  see,
  signedUpAs,
} from './common-steps';
import { mainJob } from './main-job';
import type { Journey } from './step';

const signUp: Journey = {
  name: 'a visitor signs up, mends a mistyped password, and lands on their dashboard',
  steps: (unique) => [
    { do: 'visit', path: '/' },
    follow('Sign up'),
    see('Build characters, join games and host your own.'),
    fill('Email', `${unique}@example.com`),
    fill('Password', PASSWORD),
    fill('Confirm Password', 'something else'),
    press('Sign up'),
    see('Passwords do not match'),
    fill('Confirm Password', PASSWORD),
    press('Sign up'),
    { do: 'arrive', path: '/dashboard' },
    see(`Welcome, ${unique}`),
  ],
};

const wizard: Journey = {
  name: 'a player builds a character, and a reload half-way loses nothing',
  steps: (unique) => [
    signedUpAs(unique),
    { do: 'visit', path: '/dashboard' },
    follow('Create Character'),
    ...chooseAMystic,
    { do: 'reload' },
    see('We kept the character you had started.'),
    ...finishAs('Moonshine'),
    { do: 'arrive', path: '/dashboard' },
    see('Moonshine'),
    see('Mystic · Dreamer · Supernatural'),
    see('+1 class, +1 background'),
  ],
};

const hosting: Journey = {
  name: 'a Journey Master creates a session, edits it, starts it and deletes it',
  steps: (unique) => [
    signedUpAs(unique),
    { do: 'visit', path: '/dashboard?tab=sessions' },
    follow('Create Game Session'),
    fill('Title', `Night of ${unique}`),
    fill('Description', 'Something drags a chain up the hill road.'),
    fill('Date', '2099-03-14'),
    fill('Time', '19:00'),
    { do: 'select', label: 'Dice System', option: 'd6 pool' },
    press('Create Session'),
    { do: 'arrive', path: '/dashboard?tab=sessions' },
    follow(`Night of ${unique}`),
    see('d6 pool'),
    follow('Edit Session'),
    { do: 'select', label: 'Max Players', option: '3' },
    press('Save Changes'),
    see('0 of 3 seats'),
    { do: 'select', label: 'Status', option: 'Active' },
    press('Change Status'),
    { do: 'confirm', name: 'Change Status' },
    press('Delete Session'),
    { do: 'confirm', name: 'Delete Session' },
    { do: 'arrive', path: '/dashboard?tab=sessions' },
    see('No sessions yet'),
  ],
};

const joinAndLeave: Journey = {
  name: 'a player with no character finds a game, makes one on the way, joins and leaves',
  steps: (unique) => [
    signedUpAs(`host-${unique}`),
    {
      do: 'graphql',
      query: `mutation { createGameSession(input: {
        title: "Table of ${unique}", description: "All welcome.",
        localStart: "2099-03-14T19:00", timeZone: "America/Jamaica"
      }) { gameSession { id } } }`,
    },
    signedUpAs(unique),
    { do: 'visit', path: '/sessions/find' },
    fill('Search', unique),
    { do: 'arrive', path: `/sessions/find?q=${unique}` },
    follow(`Table of ${unique}`),
    press('Register'),
    see('You need to create a character before joining a game session.'),
    ...chooseAMystic,
    ...finishAs('Moonshine'),
    { do: 'confirm', name: 'Join Session' },
    see('Playing as Moonshine'),
    see('1 of 5 seats'),
    press('Leave Session'),
    { do: 'confirm', name: 'Leave Session' },
    see('0 of 5 seats'),
  ],
};

export const journeys: Journey[] = [mainJob, signUp, wizard, hosting, joinAndLeave];
