const ERRORS = 'userErrors { code field message }';
const SESSION = `gameSession {
  id title description scheduledAt localStart timeZone maxPlayers isPublic location gameType
  diceSystem status version seats { characterName player { id } }
}`;

export const VIEWER = '{ viewer { id email displayName role } }';

export const SIGN_UP = `mutation ($input: SignUpInput!) {
  signUp(input: $input) { user { id email displayName role } ${ERRORS} }
}`;

export const SIGN_IN = `mutation ($input: SignInInput!) {
  signIn(input: $input) { user { id } ${ERRORS} }
}`;

export const SIGN_OUT = `mutation { signOut { ${ERRORS} } }`;

export const UPDATE_PROFILE = `mutation ($input: UpdateProfileInput!) {
  updateProfile(input: $input) { user { displayName displayNameConfirmed bio location favoriteGames gmPreference } ${ERRORS} }
}`;

export const CHANGE_PASSWORD = `mutation ($input: ChangePasswordInput!) {
  changePassword(input: $input) { user { id } ${ERRORS} }
}`;

export const CHANGE_EMAIL = `mutation ($input: ChangeEmailInput!) {
  changeEmail(input: $input) { user { email emailVerified } ${ERRORS} }
}`;

export const REQUEST_RESET = `mutation ($email: String!) { requestPasswordReset(email: $email) { ${ERRORS} } }`;

export const RESET_PASSWORD = `mutation ($input: ResetPasswordInput!) {
  resetPassword(input: $input) { user { id emailVerified } ${ERRORS} }
}`;

export const VERIFY_EMAIL = `mutation ($token: String!) {
  verifyEmail(token: $token) { user { emailVerified } ${ERRORS} }
}`;

export const UPDATE_SETTINGS = `mutation ($input: UpdateSettingsInput!) {
  updateSettings(input: $input) {
    user { settings { emailNotifications gameInvites messageNotifications sessionReminders darkMode language } }
    ${ERRORS}
  }
}`;

export const DELETE_ACCOUNT = `mutation ($input: ConfirmedInput!) {
  deleteAccount(input: $input) { deletedId ${ERRORS} }
}`;

export const CATALOG = `{
  classes { id name subclasses { id name skillIncrease { amount skill { name } } } abilities { id name } }
  backgrounds { id name }
}`;

export const SHEET = `id name className subclassName backgroundName title level experience nextLevel
  hp maxHp defence money stats { mind body soul } skills { name value } abilities { name }`;

export const CREATE_CHARACTER = `mutation ($input: CreateCharacterInput!) {
  createCharacter(input: $input) { character { ${SHEET} } ${ERRORS} }
}`;

export const DELETE_CHARACTER = `mutation ($id: ID!) {
  deleteCharacter(id: $id) { deletedId ${ERRORS} }
}`;

export const GAME_SESSION = `query ($id: ID!) { ${SESSION.replace('{', '(id: $id) {')} }`;

export const CREATE_SESSION = `mutation ($input: CreateGameSessionInput!) {
  createGameSession(input: $input) { ${SESSION} ${ERRORS} }
}`;

export const UPDATE_SESSION = `mutation ($id: ID!, $input: UpdateGameSessionInput!, $version: Int) {
  updateGameSession(id: $id, input: $input, expectedVersion: $version) { ${SESSION} ${ERRORS} }
}`;

export const DELETE_SESSION = `mutation ($id: ID!) {
  deleteGameSession(id: $id) { deletedId ${ERRORS} }
}`;

export const JOIN = `mutation ($id: ID!, $characterId: ID!) {
  joinGameSession(gameSessionId: $id, characterId: $characterId) { outcome ${SESSION} ${ERRORS} }
}`;

export const LEAVE = `mutation ($id: ID!) {
  leaveGameSession(gameSessionId: $id) { ${SESSION} ${ERRORS} }
}`;

export const REMOVE_PLAYER = `mutation ($id: ID!, $playerId: ID!) {
  removePlayer(gameSessionId: $id, playerId: $playerId) { ${SESSION} ${ERRORS} }
}`;

export const ROSTER_CHANGED = `subscription ($id: ID!) {
  rosterChanged(gameSessionId: $id) { kind player { id } ${SESSION} }
}`;
