export default { displayName: 'web', roots: ['.'] };
