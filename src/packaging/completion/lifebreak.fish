# Completion for fish. The program itself says what may come next.
function __lifebreak_complete
    set -l words (commandline --current-process --tokenize --cut-at-cursor)
    set -l typed (commandline --current-token --cut-at-cursor)
    for offer in ($words[1] __complete $words[2..] "$typed" 2>/dev/null)
        if test "$offer" = :files
            __fish_complete_path "$typed"
        else
            echo $offer
        end
    end
end
complete --command lifebreak --no-files --arguments '(__lifebreak_complete)'
