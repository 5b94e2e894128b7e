// A `game` plug-in: Mastermind without hints or clues.
const isHelp = (type) => type === 'hint' || type === 'clue';

export default function noHints({ base }) {
  return {
    view() {
      const view = base.view();
      return { ...view, actions: view.actions.filter((type) => !isHelp(type)) };
    },
    act: async (action) =>
      isHelp(action.type) ? { ok: false, error: 'No hints today.' } : base.act(action),
  };
}
