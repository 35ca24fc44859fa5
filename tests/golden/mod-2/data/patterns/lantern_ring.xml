<?xml version="1.0" ?>
<bulletml type="vertical">
  <action label="top">
    <repeat>
      <times>6</times>
      <action>
        <fire>
          <direction type="sequence">60</direction>
          <bulletRef label="ember"><param>2</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>
  <bullet label="ember">
    <speed>1</speed>
    <action>
      <wait>10</wait>
      <changeSpeed><speed>$1</speed><term>5</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
