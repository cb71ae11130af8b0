// This `fetch` is built on jsdom's XMLHttpRequest, so it shares the cookies of jsdom's WebSocket.
import 'whatwg-fetch';
import '../../src/app/main';
