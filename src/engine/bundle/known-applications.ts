export interface KnownApplication {
  name: string;
  /** Debian's name for it. */
  package: string;
  /** A document's path may follow. */
  launch: string[];
  windowClass: string;
}

function known(name: string, program: string, differences: Partial<KnownApplication> = {}): KnownApplication {
  return { name, package: program, launch: [program], windowClass: program, ...differences };
}

function libreOffice(part: string): KnownApplication {
  const word = part.toLowerCase();
  return known(`LibreOffice ${part}`, `libreoffice-${word}`, {
    launch: ['libreoffice', '--norestore', '--nologo', `--${word}`],
    // Its dialogs, such as the one that imports a CSV file, have the suite's class and not the part's.
    windowClass: 'libreoffice',
  });
}

export const KNOWN_APPLICATIONS: readonly KnownApplication[] = [
  ...['Calc', 'Writer', 'Impress', 'Draw'].map(libreOffice),
  known('AbiWord', 'abiword'),
  known('Audacity', 'audacity'),
  known('DB Browser for SQLite', 'sqlitebrowser', { windowClass: 'sqlite' }),
  known('Dia', 'dia'),
  known('FreeCAD', 'freecad'),
  known('Freeplane', 'freeplane'),
  known('Geany', 'geany'),
  known('gedit', 'gedit'),
  known('GIMP', 'gimp'),
  known('Glade', 'glade'),
  known('Gnote', 'gnote'),
  known('GnuCash', 'gnucash'),
  known('Gnumeric', 'gnumeric'),
  known('Grisbi', 'grisbi'),
  known('HomeBank', 'homebank'),
  known('Inkscape', 'inkscape'),
  known('Kate', 'kate'),
  known('Kdenlive', 'kdenlive'),
  known('KmPlot', 'kmplot'),
  known('KMyMoney', 'kmymoney'),
  known('Krita', 'krita'),
  known('LabPlot', 'labplot', { launch: ['labplot2'] }),
  known('LibreCAD', 'librecad'),
  known('LyX', 'lyx'),
  known('Mousepad', 'mousepad', { windowClass: 'Mousepad' }),
  known('MuseScore', 'musescore3', { launch: ['mscore3'] }),
  known('MyPaint', 'mypaint'),
  known('Osmo', 'osmo'),
  known('Parley', 'parley'),
  known('Pencil2D', 'pencil2d'),
  known('Planner', 'planner'),
  known('QElectroTech', 'qelectrotech'),
  known('RedNotebook', 'rednotebook'),
  known('Rosegarden', 'rosegarden'),
  known('Scribus', 'scribus'),
  known('Tellico', 'tellico'),
  known('Thunderbird', 'thunderbird'),
  known('Tiled', 'tiled'),
  known('TreeLine', 'treeline'),
  known('Umbrello', 'umbrello', { launch: ['umbrello5'] }),
  known('VLC', 'vlc'),
  known('VYM', 'vym'),
  known('Xournal++', 'xournalpp'),
  known('Zim', 'zim'),
];
