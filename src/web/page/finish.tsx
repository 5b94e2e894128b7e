import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Finish } from '../../session/finish.js';
import { call } from './api.js';
import type { Session } from './use-session.js';

/** The skill, the streak and the histogram of a round that is over. They are asked for afterwards, and hold nothing up. */
export function FinishCard({ session }: { session: Session }): JSX.Element {
  const { wording } = session;
  const { view, revision } = session.state;
  const [{ skill, streak, bars }, setFinish] = useState<Finish>({ bars: [] });
  useEffect(() => {
    let isWanted = true;
    void call<Finish>(`${view.game}/finish`).then(
      (reply) => isWanted && reply.ok && setFinish(reply.value),
    );
    return () => void (isWanted = false);
  }, [revision]);

  const most = Math.max(...bars.map(({ wins }) => wins));
  const figures = [
    ['skill', skill],
    ['currentStreak', streak],
  ] as const;
  return (
    <div class="finish">
      <dl>
        {figures.map(
          ([name, value]) =>
            value !== undefined && (
              <div>
                <dt>{wording.say(name)}</dt>
                <dd>{value}</dd>
              </div>
            ),
        )}
      </dl>
      {bars.length > 0 && (
        <ol aria-label={wording.say('winsByGuesses')}>
          {bars.map(({ guesses, wins, isThisRound }) => (
            <li
              aria-current={isThisRound}
              aria-label={`${wording.say('guessCount', { count: guesses })}: ${wins}`}
            >
              <small>{wins || ''}</small>
              <span style={{ '--share': wins / most }} />
              <b>{guesses}</b>
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}
