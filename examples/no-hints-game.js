// A `game` plug-in: Mastermind without hints.
export default function noHints({ base }) {
  return {
    view() {
      const view = base.view();
      return { ...view, actions: view.actions.filter((type) => type !== 'hint') };
    },
    act: async (action) =>
      action.type === 'hint' ? { ok: false, error: 'No hints today.' } : base.act(action),
  };
}
