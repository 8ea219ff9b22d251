"""Every command, with the module that holds it and its line in the help."""

# A command `x` is the `Subcommand` named `X` in its module.
GROUPS: dict[str, dict[str, tuple[str, str]]] = {
    "Plan": {
        "add": ("editing", "add a task"),
        "edit": ("editing", "change a task's fields"),
        "note": ("editing", "leave a note on a task"),
        "remember": ("remembering", "show the list notes, or leave one: a decision or constraint"),
        "rm": ("editing", "delete a task"),
        "approve": ("editing", "let a task's commands run"),
        "goal": ("lists", "show or set the list's goal"),
        "import": ("importing", "read a plan from a file"),
        "export": ("exporting", "write the list as a file"),
    },
    "Look": {
        "report": ("reporting", "show what needs you, and what was done"),
        "list": ("reading", "show the tasks"),
        "show": ("reading", "show one task in full"),
        "next": ("reading", "show the task to do next"),
        "diff": ("proof", "show what a task changed"),
        "log": ("reading", "show the list's history"),
        "watch": ("live", "show the list live, for a side pane"),
        "ui": ("live", "browse and edit in the terminal"),
    },
    "Work": {
        "claim": ("working", "take the next free task"),
        "start": ("working", "start a task"),
        "done": ("working", "run a task's check and complete it"),
        "wait": ("working", "set a task aside for a person or an event"),
        "fail": ("working", "record that a task failed"),
        "cancel": ("working", "give a task up"),
        "answer": ("reporting", "answer a task's question, or send it back with a note"),
        "reopen": ("working", "make a task pending again"),
        "verify": ("proof", "run completed tasks' checks again"),
        "accept": ("proof", "settle a doubt about a task"),
        "run": ("running", "carry a plan out with commands or agents"),
        "output": ("processes", "show what a task printed"),
        "stop": ("processes", "end a task's process and cancel it"),
    },
    "Lists": {
        "lists": ("housekeeping", "show, delete or prune lists"),
        "use": ("lists", "choose the list that commands mean"),
        "clear": ("lists", "archive finished tasks"),
        "undo": ("lists", "reverse your last change"),
        "copy": ("copying", "copy the whole store, to move it or back it up"),
    },
    "Set up": {
        "setup": ("setup", "wire punchlist into a coding agent"),
        "config": ("config", "show or change settings"),
        "doctor": ("doctor", "check the store, settings and hosts"),
        "completion": ("completion", "print the script that gives a shell Tab completion"),
    },
    "Agents": {
        "mcp": ("tools", "serve the tools over MCP on stdio"),
        "call": ("tools", "make one tool call, as a model"),
        "serve": ("serving", "serve MCP, a JSON API and the board over HTTP"),
        "hook": ("hook_help", "answer a coding agent's event"),
        "statusline": ("hook_help", "print the status line for a coding agent"),
    },
}
COMMANDS = {name: entry for group in GROUPS.values() for name, entry in group.items()}
