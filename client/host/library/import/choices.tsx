import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ImportOptions } from '../../../../shared/quiz/imported.js';
import { t } from '../../../text/index.js';
import { Field } from '../../../ui/field.js';
import { Select } from '../../choice.js';

const ENCODINGS = {
  'utf-8': 'unicode',
  'windows-1252': 'western',
  macintosh: 'western',
  'utf-16le': 'unicode',
  'utf-16be': 'unicode',
  'windows-1250': 'central',
  'windows-1257': 'baltic',
  'windows-1251': 'cyrillic',
  'windows-1253': 'greek',
  'windows-1254': 'turkish',
  'windows-1255': 'hebrew',
  'windows-1256': 'arabic',
  'windows-874': 'thai',
  gb18030: 'chinese',
  big5: 'chinese',
  shift_jis: 'japanese',
  'euc-kr': 'korean',
} as const;

interface Props {
  options: ImportOptions;
  onChange: (changed: ImportOptions) => void;
}

export function EncodingChoice({ options, onChange }: Props): JSX.Element {
  return (
    <Select
      label={t('import.encoding')}
      hint={t('import.encodingHint')}
      value={options.encoding ?? 'utf-8'}
      options={Object.entries(ENCODINGS).map(([name, script]) => [
        name,
        t(`import.${script}`, { name }),
      ])}
      onChange={(encoding) => onChange({ encoding })}
    />
  );
}

export function SeparatorChoice({ onChange }: Pick<Props, 'onChange'>): JSX.Element {
  const [typed, setTyped] = useState('');
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        onChange({ separator: typed.replace(/\\t/g, '\t') });
      }}
    >
      <Field label={t('import.separator')} hint={t('import.separatorHint')}>
        {(wiring) => (
          <div class="row">
            <input
              {...wiring}
              size={6}
              value={typed}
              onInput={({ currentTarget }) => setTyped(currentTarget.value)}
            />
            <button>{t('import.again')}</button>
          </div>
        )}
      </Field>
    </form>
  );
}
