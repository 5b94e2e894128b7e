import { basename } from 'node:path';
import { inject, injectable, optional } from 'inversify';
import type { Config } from '../../config/config.js';
import { Language } from '../../config/language.js';
import { SLOTS, isPlugIn, stackOf } from '../../config/slots.js';
import { SetupError, reasonOf } from '../../core/errors.js';
import type { GameName } from '../../store/recorder.js';
import type { PhraseKey } from '../../wording/keys.js';
import type { Values } from '../../wording/wording.js';
import { OwnRules } from '../rules/own-rules.js';
import { CreateRuleSet } from '../rules/rule-set.js';
import { changesBetween } from './changes.js';
import { ConfigFile } from './config-file.js';
import { FileSnapshot } from './file-snapshot.js';

/** Keeps the program's own rules up to date with the config file, if there is one to follow. */
@injectable()
export class ConfigFollower {
  private readonly plugIns = new FileSnapshot();
  private readonly warnings: string[] = [];
  /** Why the file cannot be used, as last reported. */
  private mistake?: string;
  private looking?: Promise<void>;

  constructor(
    @inject(OwnRules) private readonly own: OwnRules,
    @inject(CreateRuleSet) private readonly createRuleSet: CreateRuleSet,
    @inject(Language) private readonly language: Language,
    @inject(ConfigFile) @optional() private readonly file?: ConfigFile,
  ) {
    if (file) this.notePlugIns(own.current.config);
  }

  /** Before a new round of this game. The page's two games may ask at once. */
  async look(game: GameName): Promise<void> {
    if (!this.file) return;
    await (this.looking ??= this.follow(this.file, game).finally(() => (this.looking = undefined)));
  }

  /** Each warning is given once. */
  takeWarnings(): string[] {
    return this.warnings.splice(0);
  }

  private async follow(file: ConfigFile, game: GameName): Promise<void> {
    for (const plugIn of this.plugIns.takeChanged())
      this.warn('plugInNeedsRestart', { file: basename(plugIn) });
    const wasEdited = file.wasEdited();
    // A mistake can be mended elsewhere, such as by writing a list that was missing.
    if (!wasEdited && this.mistake === undefined) return;
    try {
      await this.adopt(file.load(), game);
      this.mistake = undefined;
    } catch (error) {
      const reason = reasonOf(error);
      if (wasEdited || reason !== this.mistake) this.warn('editNotUsed', { reason });
      this.mistake = reason;
    }
  }

  private async adopt(config: Config, game: GameName): Promise<void> {
    this.notePlugIns(config);
    const rules = await this.createRuleSet(config);
    const before = this.own.current.config;
    // With no new session to give the config's warnings, an edit that does nothing would pass in silence.
    if (changesBetween(before, rules.config).length === 0)
      return void this.warnings.push(...(config.warnings ?? []));
    const refusal = rules.checkPlayers(game, false);
    if (refusal) throw new SetupError(refusal);
    this.own.current = rules;
    this.language.configure(config.language);
    if (config.save !== before.save) this.warn('keyNeedsRestart', { key: 'save' });
  }

  private notePlugIns({ implementations }: Config): void {
    const parts = SLOTS.flatMap((slot) => stackOf(implementations[slot]));
    for (const { use } of parts) if (isPlugIn(use)) this.plugIns.add(use);
  }

  private warn(key: PhraseKey, values: Values): void {
    this.warnings.push(this.own.current.wording.say(key, values));
  }
}
