// What columns are called in the thirty most used languages. English and the builder's languages have more in headings.ts.
import type { Column } from '../lists/entry';
import { plain } from '../lists/names';

const NAMES: [Column | 'language', string][] = [
  ['language', 'hanzi kanji character characters simplified traditional'],
  [
    'answer',
    `lemma dictionary_form glosa glose begrep begrepp pojem begrip pojęcie infinitive infinitiv infinitif infinitivo base_form parola parole vocabolo termine woord woorden słowo słówko słówka wyraz hasło slovo slovíčko szó szavak cuvânt cuvinte ord sana
    kelime sözcük terim слово слова термин термін дума λέξη מילה کلمه واژه لغت لفظ शब्द শব্দ சொல் పదం ਸ਼ਬਦ શબ્દ คำ คำศัพท์ từ từ_vựng kata kosakata
    istilah salita neno kalma 单词 單詞 單字 单字 词语 詞語 词汇 詞彙 生词 生詞 词 詞 汉字 漢字 単語 語彙 言葉 用語 見出し語 단어 어휘 낱말 용어`,
  ],
  [
    'clue',
    `gloss def defn selitys forklaring vysvětlení uitleg verklaring opis significato traduzione definizione indizio betekenis vertaling omschrijving definitie znaczenie tłumaczenie definicja podpowiedź význam překlad nápověda
    jelentés fordítás sens traducere definiție betydelse översättning merkitys käännös anlam anlamı anlami çeviri tanım ipucu значение перевод определение подсказка значення
    переклад визначення превод σημασία μετάφραση ορισμός פירוש תרגום משמעות معنی مطلب ترجمه अर्थ मतलब अनुवाद অর্থ பொருள் అర్థం ਅਰਥ અર્થ ความหมาย คำแปล nghĩa
    ý_nghĩa định_nghĩa arti makna terjemahan definisi kahulugan maana tafsiri ma'ana 意思 意义 释义 釋義 含义 词义 詞義 翻译 翻譯 解释 解釋 定义 定義 中文释义 中文意思 意味 訳 和訳 日本語訳 説明 뜻 의미 번역 해석 정의`,
  ],
  [
    'category',
    `group groups grupo groupe gruppe gruppo groep grupa skupina grup группа група مجموعة المجموعة semana semaine woche settimana tydzień týden hafta неделя
    тиждень أسبوع الأسبوع unité unidade einheit lição lezione les lekcja lekce lecke ders урок الدرس الوحدة argomento onderwerp categorie kategoria temat konu kategori тема категория
    категорія श्रेणी विषय หมวดหมู่ chủ_đề 分类 分類 类别 類別 单元 單元 课 課 主题 カテゴリ カテゴリー 분류 주제 단원`,
  ],
  [
    'note',
    `pos ipa pronunciation phonetic phonetics transcription pinyin transliteration hiragana romanji romaji romanization reading furigana kana gender genus article artikel artículo articolo artigo wortart aussprache lautschrift part_of_speech
    word_class word_type pronunciación prononciation pronúncia pronuncia uitspraak wymowa okunuş транскрипция произношение часть_речи транскрипція تلفظ النطق उच्चारण คำอ่าน
    phiên_âm phát_âm loại_từ từ_loại 音标 音標 拼音 词性 詞性 读音 发音 読み 読み方 よみ ふりがな 品詞 発音 발음 품사`,
  ],
  [
    '-',
    `esempio voorbeeld przykład örnek пример приклад مثال उदाहरण ví_dụ contoh 例句 例文 序号 序號 编号 番号 备注 備考 예문 번호 stt № примечание`,
  ],
];

const LANGUAGES =
  'en es fr de pt ar it nl pl tr uk ru zh ja ko hi bn ur fa id vi th sw tl ta te mr pa gu ha cs sk hu ro el he sv da no fi la ca cy ga hr sr bg'.split(
    ' ',
  );

let known: Map<string, Column | 'language'> | undefined;

/** Each language's name in each of them comes from the browser. */
function allNames(): NonNullable<typeof known> {
  const languages = LANGUAGES.flatMap((lang) => {
    const names = new Intl.DisplayNames(lang, { type: 'language' });
    return LANGUAGES.map((other) => [plain(names.of(other)!), 'language'] as const);
  });
  const columns = NAMES.flatMap(([column, names]) =>
    names.split(/\s+/).map((name) => [plain(name), column] as const),
  );
  return new Map<string, Column | 'language'>([...languages, ...columns]);
}

/** `name` is as `plain` gives it. */
export const columnCalled = (name: string): Column | 'language' | undefined =>
  (known ??= allNames()).get(name);
