program Towers;

uses SysUtils;

procedure hanoi(n: Integer; start, goal, spare: Char);
begin
  if n = 0 then Exit;
  hanoi(n - 1, start, spare, goal);
  WriteLn(n, ': ', start, ' -> ', goal);
  hanoi(n - 1, spare, goal, start)
end;

begin
  hanoi(StrToInt(ParamStr(1)), 'A', 'C', 'B')
end.
