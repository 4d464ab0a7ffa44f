use serde::Deserialize;
use strum::VariantArray;

/// The key of a string in `assets/strings`.
#[rustfmt::skip]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Text {
    // Everywhere
    Back, Choose, Change, Select, Cancel, Continue, Delete, Paste, NothingToPaste, FieldFull,
    AddLetter, Help, On, Off, SavedTo, SavedAsNew, CannotSave, CannotOpen, CannotRecord,
    FileSetAside, FileSlip, FileSlips, MapNote, FileNewer, FileFailed, PadUnplugged,
    // The title and the lobby
    Tagline, Play, JoinGame, MapEditor, Replays, HighScores, Settings, Quit, Screenshot, DemoOf,
    ChooseGame, HowToPlay, Start, Edit, Map, Stage, Players, OnePlayer, TwoPlayers, WithBot,
    AgainstBot, HostOnline, Difficulty, Easy, Normal, Hard, StageOfRegion, ByAuthor, BestScore,
    Locked, Broken, MedalCleared, MedalGuarded, MedalUnscathed,
    // How to play
    CampaignRules, ClassicRules, DuelRules, AsteroidsRules, NextPage, HoldToRewind, Move, Fire,
    Brick, BrickNote, Steel, SteelNote, Water, WaterNote, Bush, BushNote, Ice, IceNote, Bedrock,
    BedrockNote, ThinIce, ThinIceNote, Ship, ShipNote, Rocks, RocksNote,
    // In a match
    Scrap, ScrapNote, Special, SpecialReady, SpecialFree, SpecialSlow, SmallNote, MediumNote,
    LargeNote, MoveToBegin, Shedding, SheddingNote, Combo, ComboNote, FeatWall, FeatCombo, FeatIs,
    FeatDone, ExitOpened, RazeFactories, GuardTheConvoy, StayNearConvoy, ClearTheRoad, HoldOut,
    ReachExit, ExitNote, BeatTheBoss, BreakTurrets, GetReady, PressToFly, Size, SizeSmall,
    SizeMedium, SizeLarge, Lives, Shield, NoPowerUp, OnTheField, Objective, GuardTheFlag, WinRounds,
    OneHitWins, DodgeTheRocks, OneTouchEnds, NextWave, EnemiesLeft, Time, Bot, FrozenSeconds,
    WaveShort, PhaseShort, UntilClosing, Closing, Medals, Replay, Space, RockBelt, StageNumber, WaveOf,
    FieldClosing, LifeShared, BorrowLife, Out, DropBombs, BestSeconds, RoundNumber, RoundTo, RoundDrawn,
    Paused, Resume, Restart, QuitMatch, Rewind, Rewinding,
    // Results and scores
    Victory, StageClear, PlayerWins, BotWins, Draw, FlagFell, ConvoyLost, OutOfLives, Crashed,
    SecondsSurvived, Kills, Rounds, Score, TopTenPlace, EnterInitials, Signed, Rematch, Retry,
    KeepReplay, MarkSlowed, MarkBot, MarkRewound, Game, Page, NoScores, SecondsTable, OwnMap,
    EndingTitle, EndingStory, MedalsEarned,
    // Gauntlet and Party
    Party, Perks, TheRun, PickAPerk, PickADoor, LapWon, HasPicked, Feeds, StartsAfresh, NextUnlock, Danger, Prize, FedBy, GoHome, GoHomeNote,
    AnotherLap, AnotherLapNote, ActAndArena, ArenaCleared, ArenasCleared, RunWon, RunOver, KilledBy,
    KillCount, Unlocked, SeedIs, AllPerks, YourPerks, SaveAndQuit, ResumeAt, DailyRun, DailyOf,
    NewRun, Tank, Seed, AnySeed, GoOn, OneLifeFewer, UnlockByArenas, UnlockByMedals, FurthestRun,
    DestroyThemAll, PressFire, GauntletRules, PartyRules, Mode, Teams, Tanks, Bots, RoundsToWin,
    Crates, Arena, NoTeams, NoCrates, AllCrates, AllArenas, EmptySeat, FireToJoin, Leave,
    ToJoinPress, OrOnAPad, OnKeypad, Or, PartyIsFull, NobodyHasJoined, DecidingHit, RoundToTeam, TeamWins,
    MostScrapWins, LastTankWins, UntilBell, Tip, HoardTip, SpotterTip, StartOf,
    // Settings
    Language, LanguageName, Music, Effects, Fullscreen, Scaling, FillScreen, WholePixels, Scanlines,
    ReducedMotion, GameSpeed, GameSpeedNote, AutoFireOne, AutoFireTwo, AutoFireNote, LanguageNote,
    MusicNote, EffectsNote, FullscreenNote, ScalingNote, ScanlinesNote, ReducedMotionNote, KeysNote,
    Keys, Up, Down, Left, Right, SecondFire, PressAKey, ResetKeys, KeyReserved, KeySwapped, PadNote,
    // Replays
    NoReplays, ReplaysNote, Watch, Pause, Skip, FrameStep, Speed, Hide, ReplayCut,
    // Two machines
    TellYourFriend, JoinNote, Address, Code, Connect, Connecting, WaitingForGuest, GuestRefused,
    CodeNeeded, CannotConnect, NoAnswer, WrongCode, OtherVersion, BadMap, PeerLeft, PeerLost,
    Desync, Disconnected, GoOnWithBot, WaitingForPeer, PeerIsReady,
    // The editor
    Untitled, Paint, Test, Menu, PlayTest, BotTest, Save, ExportPicture, Details, Waves, Undo, Redo,
    NewMap, OpenMap, LeaveEditor, UnsavedChanges, Discard, RecoverMap, RecoverNote, Recover, NotNow,
    FixFirst, OnlyCampaign, RulesChanged, CannotPlace, Flag, StartOne, StartTwo, EnemyEntry,
    GrowPickup, ShrinkPickup, Pencil, Line, Rectangle, Fill, Eraser, Pick, Name, Author, Rules,
    Theme, Wave, Boss, MarkedEnemies, AtOnce, GapSeconds, Tempo, AddWave, RemoveWave, BotTestTeam,
    BotTestVersus, Terrain, Markers, Tools, Cursor, Checks, NoProblems, Goal, Factory, ConvoyStop,
    Exit, Thing, Guard, CrateOf, Feat, FeatCount, ExitSeconds, FromEntry, Device, Devices,
    TurnDevice, LinkDevice, LinkNumber, PhaseNumber, Night, Enemy, GuideDevices, GuideDeviceKeys,
    RegionFreed, SkipStage, MaySkip, AnyEntry, MixedEntries, GuideThings, Road, Prop, GuideScenery,
    GuideMove, GuidePaint, GuideErase, GuideTerrain, GuideMarkers, GuideShapes, GuideEraser,
    GuideBrush, GuideMirror, GuideUndo, GuideTest, GuideBots, GuideSave, GuideDetails, GuideFiles,
    GuideToolbar, GuideMenu,
}
