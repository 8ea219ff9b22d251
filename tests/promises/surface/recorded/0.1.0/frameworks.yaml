# Written by `python -m tests.promises.surface`. Later releases may only add to it.
Options: {kind: dict}
Options > dialect: {accepts: [Sequence<str>, str]}
Options > on_change: {accepts: ['Callable<(TaskList, Event), object>', None]}
Options > policy: {accepts: [None, Policy]}
Options > store: {accepts: [None, PathLike<str>, Store, str]}
Options > task_list: {accepts: ['Callable<(str), TaskList | str>', None, TaskList, str]}
Options > verifier: {accepts: ['Callable<(Task), Awaitable<bool | str> | bool | str>', None]}
Policy: {kind: dict}
Policy > continues: {accepts: [open, planning, working]}
Policy > max_continuations: {accepts: [int]}
Policy > max_stalls: {accepts: [int]}
Policy > mute: {accepts: [Sequence<str>]}
Policy > nudge_after: {accepts: [int]}
Policy > writing_tools: {accepts: [Sequence<str>]}
amplifier.modules hooks-punchlist: {loads: 'punchlist.frameworks.amplifier:mount_hooks'}
amplifier.modules tool-punchlist: {loads: 'punchlist.frameworks.amplifier:mount_tool'}
amplifier.mount_hooks: {kind: async function}
amplifier.mount_hooks > config: {accepts: ['Mapping<str, Any>', None], default: None, position: 2}
amplifier.mount_hooks > coordinator: {position: 1, required: true}
amplifier.mount_tool: {kind: async function}
amplifier.mount_tool > config: {accepts: ['Mapping<str, Any>', None], default: None, position: 2}
amplifier.mount_tool > coordinator: {position: 1, required: true}
amplifier.task_list: {gives: [TaskList], kind: function}
amplifier.task_list > session: {position: 1, required: true}
langchain.PunchlistMiddleware: {extends: [AgentMiddleware], kind: class}
langchain.PunchlistMiddleware > (): {kind: function}
langchain.PunchlistMiddleware > () > dialect: {accepts: [Sequence<str>, str]}
langchain.PunchlistMiddleware > () > on_change: {accepts: ['Callable<(TaskList, Event), object>', None]}
langchain.PunchlistMiddleware > () > policy: {accepts: [None, Policy]}
langchain.PunchlistMiddleware > () > store: {accepts: [None, PathLike<str>, Store, str]}
langchain.PunchlistMiddleware > () > task_list: {accepts: ['Callable<(str), TaskList | str>', None, TaskList, str]}
langchain.PunchlistMiddleware > () > verifier: {accepts: ['Callable<(Task), Awaitable<bool | str> | bool | str>', None]}
langchain.PunchlistMiddleware > task_list: {gives: [TaskList], kind: function}
langchain.PunchlistMiddleware > task_list > thread_id: {position: 1, required: true}
langchain.PunchlistMiddleware > tools: {kind: attribute}
loop.Conversation: {kind: class}
loop.Conversation > (): {kind: function}
loop.Conversation > () > dialect: {accepts: [Sequence<str>, str]}
loop.Conversation > () > id: {accepts: [None, str], default: None, position: 1}
loop.Conversation > () > on_change: {accepts: ['Callable<(TaskList, Event), object>', None]}
loop.Conversation > () > policy: {accepts: [None, Policy]}
loop.Conversation > () > store: {accepts: [None, PathLike<str>, Store, str]}
loop.Conversation > () > task_list: {accepts: ['Callable<(str), TaskList | str>', None, TaskList, str]}
loop.Conversation > () > verifier: {accepts: ['Callable<(Task), Awaitable<bool | str> | bool | str>', None]}
loop.Conversation > aafter_answer: {gives: [None, str], kind: async function}
loop.Conversation > aafter_answer > interrupted: {accepts: [bool], default: false}
loop.Conversation > abefore_request: {gives: [Guidance], kind: async function}
loop.Conversation > abefore_request > compacted: {accepts: [bool], default: false}
loop.Conversation > abefore_request > messages: {accepts: [Sequence<Any>], position: 1, required: true}
loop.Conversation > abegin: {kind: async function}
loop.Conversation > acall: {gives: [Reply], kind: async function}
loop.Conversation > acall > arguments: {position: 2, required: true}
loop.Conversation > acall > tool: {accepts: [str], position: 1, required: true}
loop.Conversation > after_answer: {gives: [None, str], kind: function}
loop.Conversation > after_answer > interrupted: {accepts: [bool], default: false}
loop.Conversation > before_request: {gives: [Guidance], kind: function}
loop.Conversation > before_request > compacted: {accepts: [bool], default: false}
loop.Conversation > before_request > messages: {accepts: [Sequence<Any>], position: 1, required: true}
loop.Conversation > begin: {kind: function}
loop.Conversation > call: {gives: [Reply], kind: function}
loop.Conversation > call > arguments: {position: 2, required: true}
loop.Conversation > call > tool: {accepts: [str], position: 1, required: true}
loop.Conversation > handles: {gives: [bool], kind: function}
loop.Conversation > handles > tool: {accepts: [str], position: 1, required: true}
loop.Conversation > id: {kind: attribute}
loop.Conversation > instructions: {gives: [str], kind: attribute}
loop.Conversation > task_list: {gives: [TaskList], kind: function}
loop.Conversation > tools: {gives: ['list<dict<str, Any>>'], kind: function}
loop.Conversation > tools > shape: {accepts: [anthropic, openai, openai-responses], position: 1, required: true}
loop.Guidance: {kind: record}
loop.Guidance > message: {gives: [None, str], kind: attribute}
loop.Guidance > reminder: {gives: [None, str], kind: attribute}
loop.Guidance > standing: {gives: [None, str], kind: attribute}
loop.Reply: {kind: record, unpacks_to: [text, ok]}
loop.Reply > ok: {gives: [bool], kind: attribute}
loop.Reply > text: {gives: [str], kind: attribute}
openai_agents.PunchlistRunner: {kind: class}
openai_agents.PunchlistRunner > (): {kind: function}
openai_agents.PunchlistRunner > () > dialect: {accepts: [Sequence<str>, str]}
openai_agents.PunchlistRunner > () > on_change: {accepts: ['Callable<(TaskList, Event), object>', None]}
openai_agents.PunchlistRunner > () > policy: {accepts: [None, Policy]}
openai_agents.PunchlistRunner > () > store: {accepts: [None, PathLike<str>, Store, str]}
openai_agents.PunchlistRunner > () > task_list: {accepts: ['Callable<(str), TaskList | str>', None, TaskList, str]}
openai_agents.PunchlistRunner > () > verifier: {accepts: ['Callable<(Task), Awaitable<bool | str> | bool | str>', None]}
openai_agents.PunchlistRunner > run: {gives: [RunResult], kind: async function}
openai_agents.PunchlistRunner > run > **: {}
openai_agents.PunchlistRunner > run > agent: {accepts: [Agent<Any>], position: 1, required: true}
openai_agents.PunchlistRunner > run > conversation: {accepts: [None, str], default: None}
openai_agents.PunchlistRunner > run > input: {position: 2, required: true}
openai_agents.PunchlistRunner > run_streamed: {gives: [AsyncIterator<RunResultStreaming>], kind: async function}
openai_agents.PunchlistRunner > run_streamed > **: {}
openai_agents.PunchlistRunner > run_streamed > agent: {accepts: [Agent<Any>], position: 1, required: true}
openai_agents.PunchlistRunner > run_streamed > conversation: {accepts: [None, str], default: None}
openai_agents.PunchlistRunner > run_streamed > input: {position: 2, required: true}
openai_agents.PunchlistRunner > run_sync: {gives: [RunResult], kind: function}
openai_agents.PunchlistRunner > run_sync > **: {}
openai_agents.PunchlistRunner > run_sync > agent: {accepts: [Agent<Any>], position: 1, required: true}
openai_agents.PunchlistRunner > run_sync > conversation: {accepts: [None, str], default: None}
openai_agents.PunchlistRunner > run_sync > input: {position: 2, required: true}
openai_agents.PunchlistRunner > task_list: {gives: [TaskList], kind: function}
openai_agents.PunchlistRunner > task_list > conversation: {accepts: [str], position: 1, required: true}
openai_agents.PunchlistRunner > tools: {kind: attribute}
pydantic_ai.Punchlist: {extends: [AbstractCapability], kind: class}
pydantic_ai.Punchlist > (): {kind: function}
pydantic_ai.Punchlist > () > dialect: {accepts: [Sequence<str>, str]}
pydantic_ai.Punchlist > () > on_change: {accepts: ['Callable<(TaskList, Event), object>', None]}
pydantic_ai.Punchlist > () > policy: {accepts: [None, Policy]}
pydantic_ai.Punchlist > () > store: {accepts: [None, PathLike<str>, Store, str]}
pydantic_ai.Punchlist > () > task_list: {accepts: ['Callable<(str), TaskList | str>', None, TaskList, str]}
pydantic_ai.Punchlist > () > verifier: {accepts: ['Callable<(Task), Awaitable<bool | str> | bool | str>', None]}
pydantic_ai.Punchlist > task_list: {gives: [TaskList], kind: function}
pydantic_ai.Punchlist > task_list > conversation_id: {accepts: [str], position: 1, required: true}
tpipe.BedrockPipe: {extends: [Pipe], kind: class}
tpipe.BedrockPipe > (): {kind: function}
tpipe.BedrockPipe > () > model: {accepts: [Model, str], default: global.anthropic.claude-sonnet-4-6, position: 1}
tpipe.BedrockPipe > () > region: {accepts: [None, str], default: None}
tpipe.BedrockPipe > () > settings: {accepts: [ModelSettings, None], default: None}
tpipe.BedrockPipe > aexecute: {gives: [MultimodalContent], kind: async function}
tpipe.BedrockPipe > aexecute > content: {accepts: [MultimodalContent, str], position: 1, required: true}
tpipe.BedrockPipe > apply_system_prompt: {gives: [Self], kind: function}
tpipe.BedrockPipe > execute: {gives: [MultimodalContent], kind: function}
tpipe.BedrockPipe > execute > content: {accepts: [MultimodalContent, str], position: 1, required: true}
tpipe.BedrockPipe > inject_todo_list: {kind: attribute}
tpipe.BedrockPipe > set_model: {gives: [Self], kind: function}
tpipe.BedrockPipe > set_model > model: {accepts: [Model, str], position: 1, required: true}
tpipe.BedrockPipe > set_system_prompt: {gives: [Self], kind: function}
tpipe.BedrockPipe > set_system_prompt > prompt: {accepts: [str], position: 1, required: true}
tpipe.BedrockPipe > set_todo_list_instructions: {gives: [Self], kind: function}
tpipe.BedrockPipe > set_todo_list_instructions > instructions: {accepts: [str], position: 1, required: true}
tpipe.BedrockPipe > set_todo_list_page_key: {gives: [Self], kind: function}
tpipe.BedrockPipe > set_todo_list_page_key > key: {accepts: [str], position: 1, required: true}
tpipe.BedrockPipe > todo_list_instructions: {kind: attribute}
tpipe.BedrockPipe > todo_page_key: {kind: attribute}
tpipe.ContextBank: {kind: class}
tpipe.ContextBank > (): {kind: function}
tpipe.ContextBank > () > *: {}
tpipe.ContextBank > () > **: {}
tpipe.ContextBank > emplace_todo_list: {kind: function}
tpipe.ContextBank > emplace_todo_list > key: {accepts: [str], position: 1, required: true}
tpipe.ContextBank > emplace_todo_list > overwrite: {accepts: [bool], default: true, position: 4}
tpipe.ContextBank > emplace_todo_list > todo_list: {accepts: [TodoList], position: 2, required: true}
tpipe.ContextBank > emplace_todo_list > write_to_disk: {accepts: [bool], default: false, position: 3}
tpipe.ContextBank > emplace_todo_list_with_mutex: {kind: function}
tpipe.ContextBank > emplace_todo_list_with_mutex > key: {accepts: [str], position: 1, required: true}
tpipe.ContextBank > emplace_todo_list_with_mutex > overwrite: {accepts: [bool], default: true, position: 4}
tpipe.ContextBank > emplace_todo_list_with_mutex > todo_list: {accepts: [TodoList], position: 2, required: true}
tpipe.ContextBank > emplace_todo_list_with_mutex > write_to_disk: {accepts: [bool], default: false, position: 3}
tpipe.ContextBank > get_paged_todo_list: {gives: [TodoList], kind: function}
tpipe.ContextBank > get_paged_todo_list > copy: {accepts: [bool], default: true, position: 2}
tpipe.ContextBank > get_paged_todo_list > key: {accepts: [str], position: 1, required: true}
tpipe.ConverseData: {kind: class}
tpipe.ConverseData > (): {kind: function}
tpipe.ConverseData > () > content: {accepts: [MultimodalContent], position: 2, required: true}
tpipe.ConverseData > () > role: {accepts: [ConverseRole], position: 1, required: true}
tpipe.ConverseData > content: {gives: [MultimodalContent], kind: attribute}
tpipe.ConverseData > role: {gives: [ConverseRole], kind: attribute}
tpipe.ConverseHistory: {kind: class}
tpipe.ConverseHistory > (): {kind: function}
tpipe.ConverseHistory > () > history: {accepts: [list<ConverseData>], default: <factory>, position: 1}
tpipe.ConverseHistory > add: {kind: function}
tpipe.ConverseHistory > add > content: {accepts: [MultimodalContent, str], position: 2, required: true}
tpipe.ConverseHistory > add > role: {accepts: [ConverseRole, str], position: 1, required: true}
tpipe.ConverseHistory > history: {gives: [list<ConverseData>], kind: attribute}
tpipe.ConverseRole: {extends: [StrEnum], kind: class}
tpipe.ConverseRole > AGENT: {value: agent}
tpipe.ConverseRole > ASSISTANT: {value: assistant}
tpipe.ConverseRole > DEVELOPER: {value: developer}
tpipe.ConverseRole > SYSTEM: {value: system}
tpipe.ConverseRole > USER: {value: user}
tpipe.ConverseRole > agent: {value: agent}
tpipe.ConverseRole > assistant: {value: assistant}
tpipe.ConverseRole > developer: {value: developer}
tpipe.ConverseRole > system: {value: system}
tpipe.ConverseRole > user: {value: user}
tpipe.MultimodalContent: {kind: class}
tpipe.MultimodalContent > (): {kind: function}
tpipe.MultimodalContent > () > metadata: {accepts: ['dict<str, Any>'], default: <factory>, position: 2}
tpipe.MultimodalContent > () > text: {accepts: [str], default: '', position: 1}
tpipe.MultimodalContent > metadata: {gives: ['dict<str, Any>'], kind: attribute}
tpipe.MultimodalContent > set_todo_task_number: {gives: [MultimodalContent], kind: function}
tpipe.MultimodalContent > set_todo_task_number > task_number: {accepts: [int], position: 1, required: true}
tpipe.MultimodalContent > text: {gives: [str], kind: attribute}
tpipe.Pipe: {kind: class}
tpipe.Pipe > (): {kind: function}
tpipe.Pipe > () > model: {accepts: [Model, None, str], default: None, position: 1}
tpipe.Pipe > () > settings: {accepts: [ModelSettings, None], default: None}
tpipe.Pipe > aexecute: {gives: [MultimodalContent], kind: async function}
tpipe.Pipe > aexecute > content: {accepts: [MultimodalContent, str], position: 1, required: true}
tpipe.Pipe > apply_system_prompt: {gives: [Self], kind: function}
tpipe.Pipe > execute: {gives: [MultimodalContent], kind: function}
tpipe.Pipe > execute > content: {accepts: [MultimodalContent, str], position: 1, required: true}
tpipe.Pipe > inject_todo_list: {kind: attribute}
tpipe.Pipe > set_model: {gives: [Self], kind: function}
tpipe.Pipe > set_model > model: {accepts: [Model, str], position: 1, required: true}
tpipe.Pipe > set_system_prompt: {gives: [Self], kind: function}
tpipe.Pipe > set_system_prompt > prompt: {accepts: [str], position: 1, required: true}
tpipe.Pipe > set_todo_list_instructions: {gives: [Self], kind: function}
tpipe.Pipe > set_todo_list_instructions > instructions: {accepts: [str], position: 1, required: true}
tpipe.Pipe > set_todo_list_page_key: {gives: [Self], kind: function}
tpipe.Pipe > set_todo_list_page_key > key: {accepts: [str], position: 1, required: true}
tpipe.Pipe > todo_list_instructions: {kind: attribute}
tpipe.Pipe > todo_page_key: {kind: attribute}
tpipe.TodoList: {kind: class}
tpipe.TodoList > (): {kind: function}
tpipe.TodoList > () > tasks: {accepts: [TodoTaskArray], default: <factory>, position: 1}
tpipe.TodoList > () > work_history: {accepts: [ConverseHistory], default: <factory>, position: 2}
tpipe.TodoList > find: {gives: [None, TodoListTask], kind: function}
tpipe.TodoList > find > task_number: {accepts: [int], position: 1, required: true}
tpipe.TodoList > is_empty: {gives: [bool], kind: function}
tpipe.TodoList > set_todo_task_number: {gives: [MultimodalContent], kind: function}
tpipe.TodoList > set_todo_task_number > content: {accepts: [MultimodalContent], position: 2, required: true}
tpipe.TodoList > set_todo_task_number > task_number: {accepts: [int], position: 1, required: true}
tpipe.TodoList > tasks: {gives: [TodoTaskArray], kind: attribute}
tpipe.TodoList > work_history: {gives: [ConverseHistory], kind: attribute}
tpipe.TodoListTask: {kind: class}
tpipe.TodoListTask > (): {kind: function}
tpipe.TodoListTask > () > completion_requirements: {accepts: [str], default: '', position: 3}
tpipe.TodoListTask > () > is_complete: {accepts: [bool], default: false, position: 4}
tpipe.TodoListTask > () > task: {accepts: [str], default: '', position: 2}
tpipe.TodoListTask > () > task_number: {accepts: [int], default: 0, position: 1}
tpipe.TodoListTask > completion_requirements: {gives: [str], kind: attribute}
tpipe.TodoListTask > is_complete: {gives: [bool], kind: attribute}
tpipe.TodoListTask > task: {gives: [str], kind: attribute}
tpipe.TodoListTask > task_number: {gives: [int], kind: attribute}
tpipe.TodoTaskArray: {kind: class}
tpipe.TodoTaskArray > (): {kind: function}
tpipe.TodoTaskArray > () > tasks: {accepts: [list<TodoListTask>], default: <factory>, position: 1}
tpipe.TodoTaskArray > tasks: {gives: [list<TodoListTask>], kind: attribute}
tpipe.awork_through: {gives: [TodoList], kind: async function}
tpipe.awork_through > attempts: {accepts: [int], default: 3}
tpipe.awork_through > pipe: {accepts: [Pipe], position: 1, required: true}
tpipe.awork_through > verify: {accepts: ['Callable<(TodoListTask, MultimodalContent), Awaitable<bool | str> | bool | str>', None], default: None}
tpipe.awork_through > write_to_disk: {accepts: [bool], default: true}
tpipe.work_through: {gives: [TodoList], kind: function}
tpipe.work_through > attempts: {accepts: [int], default: 3}
tpipe.work_through > pipe: {accepts: [Pipe], position: 1, required: true}
tpipe.work_through > verify: {accepts: ['Callable<(TodoListTask, MultimodalContent), Awaitable<bool | str> | bool | str>', None], default: None}
tpipe.work_through > write_to_disk: {accepts: [bool], default: true}
