import { h, type VNode } from '@stencil/core';
import type { Translate } from '../../../locales/translate';
import { IconButton } from '../../../ui/button';
import type { MatchTexts } from './messages';
import { MAX_ADJUSTMENT } from './rules';

export interface MoneyTableProps {
  t: Translate<MatchTexts>;
  /** The headings of the columns of money. */
  purses: string[];
  teams: { name: string; purses: { value: string; isEmpty: boolean; add: (amount: number) => void }[] }[];
}

/** The amount in the field. For a bad one, the browser shows what is wrong. */
function amountNear({ target }: Event): number {
  const field = (target as Element).closest('.card')!.querySelector('input')!;
  return field.reportValidity() ? field.valueAsNumber : 0;
}

/** Where the teacher adds and takes money by hand. */
export const MoneyTable = ({ t, purses, teams }: MoneyTableProps): VNode => (
  <div class="score-table money">
    <label>
      {t('amount')} <input type="number" required min="1" max={MAX_ADJUSTMENT} defaultValue="100" />
    </label>
    <div class="sheet">
      <table>
        <thead>
          <tr>
            {[t('team'), ...purses].map((heading) => (
              <th scope="col">{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {teams.map(({ name, purses: cells }) => (
            <tr>
              <th scope="row">
                <bdi>{name}</bdi>
              </th>
              {cells.map(({ value, isEmpty, add }, at) => (
                <td>
                  <p>
                    <IconButton
                      label={t('takeMoney', { team: name, purse: purses[at] })}
                      icon="M6 12h12"
                      repeats
                      disabled={isEmpty}
                      onPress={(event) => add(-amountNear(event))}
                    />
                    <b aria-live="polite">{value}</b>
                    <IconButton
                      label={t('addMoney', { team: name, purse: purses[at] })}
                      icon="M6 12h12m-6-6v12"
                      repeats
                      onPress={(event) => add(amountNear(event))}
                    />
                  </p>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  </div>
);
