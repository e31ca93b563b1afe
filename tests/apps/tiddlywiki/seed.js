/** The text of each tiddler, by title. Each case has its own, so that none depends on another. */
export const seed = {
  '$:/SiteTitle': 'Orchard wiki',
  '$:/SiteSubtitle': 'Notes on the trees',
  '$:/DefaultTiddlers': 'Contents',
  '$:/config/Navigation/UpdateAddressBar': 'permalink',
  Contents: '<<list-links "[!is[system]!is[draft]sort[title]]">>',
  Chores: '<$checkbox field="oiled" checked="yes" unchecked="no"> Oil the shears</$checkbox>',
  Compost: 'Turn it monthly.',
  Frost: 'Cover the young trees.',
  Grafting: 'Cut scions in winter.',
  Hedges: 'Trim after nesting.',
  Irrigation: 'Water at dawn.',
  Ladders: 'Check the rungs.',
  Mulch: 'Keep it off the trunks.',
  Pruning: 'Start with dead wood.',
  Scarecrow: 'Needs a new hat.',
  Wasps: 'Hang the traps early.',
};
